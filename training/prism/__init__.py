"""Training the Prism Hex priors, playouts and value."""
