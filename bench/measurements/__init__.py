"""One module for each measurement. Its `measure` takes the sizes, and returns what it found."""
