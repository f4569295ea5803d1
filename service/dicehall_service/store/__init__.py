"""All that knows Redis: keys, the stored format, the scripts and the connections."""
