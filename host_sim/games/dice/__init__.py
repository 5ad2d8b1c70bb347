"""Dice for any board game, in words, in pictures, on paper and on the page."""
