"""After a lost run: the choices that might have gone otherwise, the weightiest first."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from xtmines.core.events import Ending
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.level import Level
from xtmines.modes.campaign.rules.promotion import LIFE
from xtmines.modes.campaign.screens.veteran.briefs import brief_of


class Regret(NamedTuple):
    """One thing to do otherwise, in a sentence or two."""

    icon: str
    text: str


def regrets(game: Campaign) -> list[Regret]:
    """Never empty for a run that was lost on a field."""
    if game.level.tally:
        return []
    finders = (_hard_battle, _life_passed_over, _piece_passed_over, _kit_unused, _last_mistake)
    return [regret for find in finders for regret in find(game)]


def _where(level: Level) -> str:
    return f"As {level.rank.name}"


def _hard_battle(game: Campaign) -> Iterator[Regret]:
    """The one that ended the run, or else the one that cost most."""
    last = game.level
    hard = [leg for leg in game.road if leg.battle and leg.battle.is_hard]
    costly = [leg for leg in hard if leg.deaths or leg is last]
    leg = max(costly, key=lambda leg: (leg is last, leg.deaths), default=None)
    if leg and leg.battle and leg.promotion:
        lives = counted(leg.lives, "life", "lives")
        cost = "it ended the run" if leg is last else f"lost {leg.deaths * leg.battle.toll}"
        how = "chose" if leg.lives == game.rules.lives else f"took {lives} into"
        text = (
            f"{_where(leg)} you {how} the harder battle, {leg.rank.battle}, "
            f"and {cost}. {leg.promotion.offers.battles[0].title} was the safer."
        )
        yield Regret("icon/harder", text)


def _life_passed_over(game: Campaign) -> Iterator[Regret]:
    if game.ending is not Ending.BLOWN_UP:
        return
    for leg in reversed(game.road):
        had = leg.promotion
        if had and LIFE in had.offers.things and had.thing != LIFE and leg.lives < had.most_lives:
            piece = had.pieces.get(had.thing)
            taken = piece.one if piece else "nothing"
            text = f"{_where(leg)} you were down to {counted(leg.lives, 'life', 'lives')}"
            yield Regret("icon/life", f"{text}, and took {taken} when a life was on offer.")
            return


def _piece_passed_over(game: Campaign) -> Iterator[Regret]:
    last = game.level
    if not (last.battle and (had := last.promotion)):
        return
    piece = had.pieces.get(brief_of(last.battle.name).suits)
    if (
        piece
        and piece not in last.kit
        and (piece.name in had.offers.things or piece in had.brought)
    ):
        how = "left behind" if piece in had.brought else "passed over"
        text = f"You {how} the {piece.noun}, a good piece for that ground ({last.rank.battle})."
        yield Regret(piece.icon, text)


def _kit_unused(game: Campaign) -> Iterator[Regret]:
    if game.kit:
        kinds = Counter(game.kit).items()
        names = [f"{n} {piece.plural}" if n > 1 else piece.one for piece, n in kinds]
        listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
        text = f"You still had {listed}. Spend a piece where you cannot see a safe step."
        yield Regret(game.kit[0].icon, text)


def _last_mistake(game: Campaign) -> Iterator[Regret]:
    if game.ending is Ending.OUT_OF_TIME:
        yield Regret("icon/clock", "The clock ran out. The debrief shows your longest pauses.")
    elif game.ending is Ending.GAVE_UP:
        yield Regret("icon/hint", "That field had a way through with no guess and no kit.")
    elif game.deaths[-1].piece:
        text = "Your own blast took the last life. Set one off from a 0, where no chain can reach."
        yield Regret("icon/skull", text)
    else:
        text = "Nothing proved your last step safe. The field shows what the counts said."
        yield Regret("icon/skull", text)
