"""Plays the bots against each other, tunes them, and measures what they cost. See docs/bots.md."""

import os

# Before numpy is loaded: the arrays are too small to share between threads, which would only spin.
for _variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "OMP_NUM_THREADS"):
    os.environ.setdefault(_variable, "1")
