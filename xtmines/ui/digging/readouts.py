"""The readouts that the digging games for one player share."""

from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.orders import fairness_meaning
from xtmines.ui.panel.status import Readout


def board_readout(game: Solitaire, name: str, *traits: str) -> Readout:
    """The kind of field, and all that keeps the game from setting a record."""
    words = ("Fair" if game.is_fair else "Wild", *traits, "hinted" if game.is_hinted else "")
    tip = fairness_meaning(is_fair=game.is_fair)
    return Readout(", ".join(filter(None, words)), name, "icon/bomb", width=2, tip=tip)


def flags_readout(game: Solitaire) -> Readout:
    return Readout("Flags left", str(game.flags_left), "tile/flag")


def safe_readout(game: Solitaire) -> Readout:
    covered = game.grid.area - game.size.mines - len(game.field.counts)
    return Readout("Left to dig", str(covered), "icon/boot")


def wild_warning(game: Solitaire) -> str:
    """For the status line before the first dig. These games are wild unless asked otherwise."""
    is_due = game.first_dig is None and not game.is_fair
    return "The field is wild, so you may have to guess later." * is_due
