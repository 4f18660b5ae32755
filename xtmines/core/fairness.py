"""What "fair" and "wild" mean, for wherever either word is shown."""

FAIR = "Fair: the numbers always show a safe move, so you need never guess."
WILD = "Wild: nothing promises that the numbers show a safe move, so you may have to guess."


def meaning(*, is_fair: bool) -> str:
    return FAIR if is_fair else WILD
