"""The Dicehall service. Its public surface is HTTP and the `dicehall` command, not these modules."""
