"""After a lost run: the choices that might have gone otherwise, the weightiest first."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, cast

from xtmines.coach.postmortem import explain_death
from xtmines.core.events import Died, Ending
from xtmines.core.orders import VeteranOrder
from xtmines.core.text import counted, listed
from xtmines.dealer.veteran.demands import likely_stops
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.charge import CHARGE
from xtmines.modes.campaign.rules.kit.flare import FLARE
from xtmines.modes.campaign.rules.level import Level
from xtmines.modes.campaign.rules.promotion import LIFE, Battle
from xtmines.modes.campaign.rules.veteran.offers import suits
from xtmines.modes.campaign.screens.veteran.worksites import worksite


class Regret(NamedTuple):
    """One thing to do otherwise, in a sentence or two."""

    icon: str
    text: str


def regrets(game: Campaign) -> list[Regret]:
    """Of his choices, for a run that was lost on a field."""
    finders = (_hard_battle, _life_passed_over, _kit_unused, _piece_passed_over)
    return [regret for find in finders for regret in find(game)]


def last_mistake(ending: Ending | None, death: Died | None) -> Regret:
    """It asks the coach, so it is work for the worker."""
    if ending is Ending.OUT_OF_TIME:
        return Regret("icon/clock", "The clock ran out. The debrief shows your longest pauses.")
    if ending is Ending.GAVE_UP or death is None:
        return Regret("icon/hint", "That field had a way through with no guess and no kit.")
    if death.piece:
        text = "Your own blast ended the run. Set one off from a 0 that is not in marsh."
    elif (found := explain_death(death.before, death.bomb)).was_knowable:
        text = "The counts proved that your last step was a bomb. Why? shows how."
    elif found.had_safe_step:
        text = "Your last step was a guess, and the counts proved another one safe."
    else:
        text = "Nothing proved your last step safe."
    return Regret("icon/skull", text)


def _where(level: Level) -> str:
    return f"As {level.rank.name}"


def _lives(count: int) -> str:
    return counted(count, "life", "lives")


def _hard_battle(game: Campaign) -> Iterator[Regret]:
    """The one that ended the run, or else the one that cost most."""
    last = game.level
    costly = [leg for leg in game.road if leg.battle and leg.battle.is_hard and leg.deaths]
    leg = max(costly, key=lambda leg: (leg is last, leg.deaths), default=None)
    if not (game.ending is Ending.BLOWN_UP and leg and leg.battle and leg.promotion):
        return
    safer, left = leg.promotion.offers.battles[0], leg.lives - leg.deaths

    def stops(battle: Battle) -> int:
        return likely_stops(cast("VeteranOrder", game.order_of(leg.rank, battle)))

    text = f"{_where(leg)} you chose {leg.battle.title}, the harder battle"
    if left > 0:
        deaths = "that death" if leg.deaths == 1 else "those deaths"
        text += f". In {safer.title}, {deaths} would have left you {_lives(left)}."
    else:
        fewer = f"about {stops(safer)} stops to its {stops(leg.battle)}"
        text += f", on your last life. {safer.title} had {fewer}."
    yield Regret("icon/harder", text)


def _life_passed_over(game: Campaign) -> Iterator[Regret]:
    if game.ending is not Ending.BLOWN_UP:
        return
    for leg in reversed(game.road):
        had = leg.promotion
        if had and LIFE in had.offers.things and had.thing != LIFE:
            piece = had.pieces.get(had.thing)
            taken = piece.one if piece else "nothing"
            text = f"{_where(leg)} you were down to {_lives(leg.lives)}"
            yield Regret("icon/life", f"{text}, and took {taken} when a life was on offer.")
            return


def _piece_passed_over(game: Campaign) -> Iterator[Regret]:
    last = game.level
    if not (last.battle and (had := last.promotion)):
        return
    suited = [had.pieces[name] for name in suits(last.battle.name, last.rank.number)]
    missed = [piece for piece in suited if piece.name in had.offers.things or piece in had.brought]
    if missed and not any(piece in last.kit for piece in suited):
        piece = missed[0]
        how = "left behind" if piece in had.brought else "passed over"
        text = f"You {how} the {piece.noun}, a good piece for that ground ({last.rank.battle})."
        yield Regret(piece.icon, text)


def _kit_unused(game: Campaign) -> Iterator[Regret]:
    """Only pieces that this ground had a use for, and not to one whom kit has just killed."""
    ground = game.level.deal.layout
    idle = [piece for piece in (CHARGE, FLARE) if not worksite(piece.name, ground).squares]
    kinds = Counter(piece for piece in game.kit if piece not in idle)
    if kinds and not (game.ending is Ending.BLOWN_UP and game.deaths[-1].piece):
        names = [f"{n} {piece.plural}" if n > 1 else piece.one for piece, n in kinds.items()]
        text = f"You still had {listed(names)}. Spend a piece where you are not sure of a step."
        yield Regret(next(iter(kinds)).icon, text)
