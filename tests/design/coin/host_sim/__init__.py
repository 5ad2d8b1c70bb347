"""The coin in words and pictures."""
