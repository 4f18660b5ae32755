"""The man's pack: the one framed thing below the field, with a place for each piece."""

from collections.abc import Sequence

from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.platform.frame import WHITE
from xtmines.ui.play.play import Play
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded
from xtmines.ui.toolkit.widgets import Button

#: The action whose key takes the next kind of kit in hand. Players' settings know it by this name.
TAKE_KIT = "grenade"
#: The actions whose keys take the piece in one place of the pack.
SLOTS = ("kit_1", "kit_2", "kit_3")
_LONGEST_KEY = 2


def pack_width(game: Campaign) -> float:
    return 112 if game.rules.has_mixed_kit else 96


def kit_buttons(play: Play[Campaign], in_hand: int | None) -> list[Button]:
    """One for each piece, or one for all where they are all alike. `in_hand` is a place."""
    game = play.game

    def button(piece: Piece, action: str, **details: object) -> Button:
        return play.commands.button(
            piece.name.title(), action, piece.tip, icon=piece.icon, **details
        )

    if not game.rules.has_mixed_kit:
        left = f"{len(game.kit)} left"
        return [button(game.rules.supply, TAKE_KIT, is_on=in_hand is not None, detail=left)]
    slots = enumerate(zip(game.kit, SLOTS, strict=False))
    return [button(piece, action, is_on=place == in_hand) for place, (piece, action) in slots]


def paint_pack(
    canvas: Canvas, rect: Rect, game: Campaign, buttons: Sequence[Button], keys: Sequence[str]
) -> None:
    """`keys` are those of the buttons."""
    canvas.fill(rect, canvas.colours.well)
    canvas.outline(rect, canvas.colours.accent if game.kit else canvas.colours.edge, 2)
    room = rect.inset(3)
    shown = [key if len(key) <= _LONGEST_KEY else "" for key in keys]
    if not game.rules.has_mixed_kit:
        _paint_supply(canvas, room, game, buttons[0], shown[0])
        return
    for place, row in enumerate(room.rows(game.rules.most_pieces, 1)):
        if place < len(buttons):
            _paint_piece(canvas, row, buttons[place], shown[place])
        else:
            icon, words = row.inset(3, 0).cut_left(20, 3)
            canvas.icon("icon/slot", icon.centre, 1.25)
            canvas.text("empty", words, Style.SMALL, canvas.colours.text_dim)


def _paint_supply(canvas: Canvas, rect: Rect, game: Campaign, spec: Button, key: str) -> None:
    ink = widgets.blank_button(canvas, rect, spec)
    icons, name, left = rect.inset(4, 4).rows((30, 16, 15))
    for place, cell in enumerate(icons.columns(game.rules.most_pieces)):
        is_there = place < len(game.kit)
        sprite = spec.icon if is_there else f"{spec.icon}-spent"
        canvas.icon(sprite, cell.centre, 1.75, WHITE if is_there else faded(WHITE, 0.6))
    canvas.text(spec.label, name, Style.BOLD, ink, Align.CENTRE)
    canvas.text(
        f"{spec.detail} [{key}]" if key else spec.detail, left, Style.SMALL, ink, Align.CENTRE
    )


def _paint_piece(canvas: Canvas, rect: Rect, spec: Button, key: str) -> None:
    ink = widgets.blank_button(canvas, rect, spec)
    icon, words = rect.inset(3, 0).cut_left(20, 3)
    canvas.icon(spec.icon, icon.centre, 1.25)
    canvas.text(spec.label, words, Style.BOLD, ink)
    canvas.text(key, words, Style.SMALL, ink, Align.RIGHT)
