"""What a player presses, sees and hears: buttons, lights, sound, and the base of every screen."""
