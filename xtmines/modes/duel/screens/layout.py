"""Where the parts of the duel's screen lie, and the readouts below its field."""

from typing import NamedTuple

from xtmines.core.grid import Grid
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.protocol import ConnectionState
from xtmines.modes.duel.screens.scoreboard import BANNER_HEIGHT, CARD_HEIGHT
from xtmines.ui.panel.status import Places, Readout
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.widgets import GAP

#: The side column takes this part of the width, within these bounds.
_SIDE_SHARE = 0.21
_SIDE_WIDTHS = (184, 240)
#: Round the field, for the frame that lights up on the player's turn.
FRAME = 5


class DuelPlaces(NamedTuple):
    """Where the parts of a duel lie above the usual panel."""

    banner: Rect
    field: Rect
    cards: Rect
    chat: Rect


def lay_out_duel(places: Places, grid: Grid) -> DuelPlaces:
    """In a wide window the side column stays beside the field, not at the far edge."""
    area = places.field
    side_width = max(_SIDE_WIDTHS[0], min(area.width * _SIDE_SHARE, _SIDE_WIDTHS[1]))
    field_width = (area.height - BANNER_HEIGHT - GAP - FRAME) * grid.width / grid.height
    width = min(area.width, max(places.status.width, field_width + GAP + side_width))
    side, main = area.centred(width, area.height).cut_right(side_width, GAP)
    banner, field = main.cut_top(BANNER_HEIGHT, GAP)
    return DuelPlaces(banner, field.inset(FRAME), *side.cut_top(2 * CARD_HEIGHT + GAP, GAP))


def live_readouts(duel: DuelView, *, has_room: bool) -> list[Readout]:
    """Against a bot there is no room or connection to speak of."""
    row = [Readout("Mines", str(duel.mines), "icon/bomb")]
    if duel.seat:
        row.append(Readout("Flags left", str(duel.flags_left), "tile/flag"))
    if has_room:
        row += [
            Readout("Room", duel.room, "icon/boot", width=1.7),
            Readout("Watching", str(duel.watchers), "icon/eye"),
            _connection(duel.status),
        ]
    else:
        row.append(Readout("Game", str(duel.game), "icon/duel"))
    return row


def _connection(status: ConnectionState) -> Readout:
    is_down = status is not ConnectionState.CONNECTED
    word = "Closed" if status.is_final else status.value
    return Readout("Connection", word, "over/no-go" if is_down else "icon/on", is_down, width=1.8)
