"""The engine protocol: the Go Text Protocol, version 2. Each game adds commands of its own."""
