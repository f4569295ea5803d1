"""Running the application: sockets, processes and signals."""
