"""The one exception that stands for a mistake that the user can mend."""


class UserError(ValueError):
    """Bad input or settings. Commands print the message as one line, with no traceback."""
