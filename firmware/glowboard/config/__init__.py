"""The files that a family types, settings and boxes, read alike on both interpreters."""

MOST_BYTES = 16384  # of one such file
