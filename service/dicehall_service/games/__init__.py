"""What a request does: create, move, join, rematch; who may; and what is shown."""
