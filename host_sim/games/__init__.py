"""What the computer adds to each game of the firmware. See `common/game_parts.py`."""
