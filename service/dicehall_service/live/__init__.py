"""Following a game: streams and long polls."""
