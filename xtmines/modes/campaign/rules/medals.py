"""The medals of the tour: what a crossing wins, and what the next one takes."""

from xtmines.core.game import SECOND
from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.rules.scoring import Tally

#: From the least to the best. "" stands for none.
BRONZE, SILVER, GOLD = MEDALS = ("bronze", "silver", "gold")
#: The mission's table stores medals and `--verify` checks them, so this is part of the rules.
_GOLD_SECONDS_FOR_TWO_STEPS = 5
#: Par leaves the rescues out. The demo's bot takes about so many steps more for each.
_STEPS_A_RESCUE = 20

DEMANDS = {
    BRONZE: "Cross the field",
    SILVER: "Cross with no death and no hint",
    GOLD: "As silver, but fast, and with any comrades rescued",
}


def gold_seconds(par: int, comrades: int) -> int:
    return -(-(par + comrades * _STEPS_A_RESCUE) * _GOLD_SECONDS_FOR_TWO_STEPS // 2)


def medal_for(tally: Tally) -> str:
    """What the crossing is worth, practice or not. A field with no par has no medals."""
    if not tally.par:
        return ""
    if _short_of_silver(tally):
        return BRONZE
    return SILVER if _short_of_gold(tally) else GOLD


def better(one: str, other: str) -> str:
    """A stored word that is no medal counts as none."""
    return next((medal for medal in reversed(MEDALS) if medal in (one, other)), "")


def next_medal(medal: str) -> str:
    """The one above, or "" above gold."""
    return dict(zip(("", *MEDALS), (*MEDALS, ""), strict=True)).get(medal, BRONZE)


def what_is_next(tally: Tally, *, is_flawless: bool = False) -> str:
    """A sentence on how this crossing fell short of the medal above its own.

    Gold forgives guesses and aids, so a tally alone cannot show that a crossing `is_flawless`.
    """
    if faults := _short_of_silver(tally):
        return f"Silver takes no death and no hint; you had {' and '.join(faults)}."
    if faults := _short_of_gold(tally):
        return f"For gold, {' and '.join(faults)}."
    taken = minutes(tally.milliseconds // SECOND)
    how = "Flawless," if is_flawless else "Across"
    return f"{how} in {taken}. Gold allows {minutes(_allowed(tally))}."


def _short_of_silver(tally: Tally) -> list[str]:
    faults = ((tally.deaths, "death"), (tally.hints, "hint"))
    return [counted(number, noun) for number, noun in faults if number]


def _allowed(tally: Tally) -> int:
    return gold_seconds(tally.par or 0, tally.comrades + tally.comrades_left)


def _short_of_gold(tally: Tally) -> list[str]:
    faults = []
    if tally.comrades_left:
        faults.append(f"rescue {counted(tally.comrades_left, 'more comrade')}")
    # In whole seconds, as the player is shown them.
    if (late := tally.milliseconds // SECOND - _allowed(tally)) > 0:
        faults.append(f"cross in {minutes(_allowed(tally))}, {counted(late, 'second')} sooner")
    return faults
