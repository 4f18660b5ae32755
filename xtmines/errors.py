"""The error that players get to read."""


class Problem(Exception):
    """Something the player can mend. Its text is one line that names the cause."""


def reason(error: OSError) -> str:
    """The system's words for a failure, fit for the middle of a sentence."""
    words = error.strerror or str(error) or type(error).__name__
    return words[0].lower() + words[1:]
