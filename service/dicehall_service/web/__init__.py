"""The pages: the table to play at, and the API documentation."""
