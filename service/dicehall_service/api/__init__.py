"""HTTP: routes, request and reply shapes, problems, and the spec."""
