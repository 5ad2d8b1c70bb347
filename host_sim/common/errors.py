"""The error of a command that cannot do its work. Bad input is the firmware's `InputError`."""


class CommandError(Exception):
    """The input was fine, but something else is in the way. The message says what to do."""
