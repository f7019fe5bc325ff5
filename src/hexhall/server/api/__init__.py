"""The HTTP and socket interface: routes, callers, request bodies, refusals and middleware."""
