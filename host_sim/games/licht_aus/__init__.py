"""Licht aus! in words, in pictures, on paper and on the page."""
