"""The lower part of a promotion: the things on offer, and the lives and pack that they lead to."""

from collections.abc import Callable
from functools import partial

from xtmines.modes.campaign.rules.kit.flare import FLARE
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.promotion import DROP, LIFE, NOTHING, TAKE, Promotion
from xtmines.modes.campaign.screens.veteran.battle_card import paint_option
from xtmines.modes.campaign.screens.veteran.briefs import brief_of
from xtmines.platform.frame import WHITE
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded
from xtmines.ui.toolkit.widgets import Button

#: Takes a move's verb and the name after it, and gives the action that plays it.
Choose = Callable[[str, str], Action]

_SLOT = 134


def paint_offers(
    canvas: Canvas, rect: Rect, promotion: Promotion, choose: Choose, *, has_fog: bool
) -> None:
    """`has_fog` is whether either battle on offer has any."""
    things, taken = promotion.offers.things, promotion.chosen.get(TAKE)
    last, room = rect.cut_right(78, widgets.GAP)
    for place, thing in zip(room.columns(len(things), widgets.GAP), things, strict=True):
        action: Action | None = choose(TAKE, thing)
        if piece := promotion.pieces.get(thing):
            title, text = piece.noun.capitalize(), piece.tip
        elif promotion.lives_brought < promotion.most_lives:
            title, text = "A life", "One more death that does not end the run."
        else:
            title, text, action = "A life", "You have as many as you can hold.", None
        paint_option(canvas, place, Button("", action, name=thing), is_chosen=thing == taken)
        ink = None if action else canvas.colours.text_dim
        head, does = place.inset(9, 4).cut_top(26)
        icon, name = head.cut_left(24, 6)
        canvas.icon(f"icon/{thing}", icon.centre, 1.5, WHITE if action else faded(WHITE, 0.4))
        canvas.text(title, name, Style.BOLD, ink)
        note = name.cut_right(22)[1]
        if piece is FLARE and not has_fog:
            canvas.text("no fog in either", note, Style.SMALL, canvas.colours.warning, Align.RIGHT)
        else:
            _paint_fit(canvas, note, promotion, thing)
        canvas.paragraph(
            text,
            does.cut_top(min(does.height, canvas.height_of(text, does.width, Style.SMALL)))[0],
            Style.SMALL,
            ink,
        )
    nothing = Button("", choose(TAKE, NOTHING), "Keep the pack as it is.", name=NOTHING)
    paint_option(canvas, last, nothing, is_chosen=taken == NOTHING)
    canvas.text("Nothing", last.moved(0, 8), Style.BOLD, align=Align.CENTRE)


def _paint_fit(canvas: Canvas, rect: Rect, promotion: Promotion, thing: str) -> None:
    """Names the battle on offer whose ground suits that piece, if there is one."""
    suited = [each.title for each in promotion.offers.battles if brief_of(each.name).suits == thing]
    if suited:
        text = f"for {suited[0] if len(suited) == 1 else 'both'}"
        canvas.text(text, rect, Style.SMALL, canvas.colours.good, Align.RIGHT)


def paint_outfit(canvas: Canvas, rect: Rect, promotion: Promotion, choose: Choose) -> None:
    """Until a thing is chosen, it is what he brought to the flag."""
    thing = promotion.chosen.get(TAKE)
    lives, room = rect.cut_left(58 + 24 * promotion.most_lives, 12)
    _paint_lives(canvas, lives, promotion.lives_brought + (thing == LIFE), promotion.most_lives)
    label, room = room.cut_left(36, 4)
    canvas.text("Pack", label, Style.BOLD)
    slots, words = room.cut_left(_SLOT * promotion.most_pieces, 10)
    new, brought = promotion.pieces.get(thing or ""), promotion.brought
    dropped = promotion.dropped if new else None
    new_at = brought.index(dropped) if dropped else len(brought)
    for index, place in enumerate(slots.columns(promotion.most_pieces, 4)):
        old = brought[index] if index < len(brought) else None
        swap = choose(DROP, old.name) if old and dropped and len(set(brought)) > 1 else None
        paint = partial(_paint_slot, canvas, place, f"slot {index + 1}", swap)
        if new and index == new_at:
            paint(new, f"was {old.noun}" if old else "new")
        else:
            paint(old, "")
    canvas.paragraph(_advice(promotion, dropped, thing), words, Style.SMALL)


def _advice(promotion: Promotion, dropped: Piece | None, thing: str | None) -> str:
    if dropped and len(set(promotion.brought)) > 1:
        return f"You leave {dropped.one}. Pick another to swap."
    if dropped:
        return f"You leave {dropped.one} behind."
    return "It is full: a new piece replaces one." * (promotion.is_pack_full and not thing)


def _paint_lives(canvas: Canvas, rect: Rect, lives: int, most: int) -> None:
    label, hearts = rect.cut_left(54, 4)
    canvas.text(f"Lives {lives}", label, Style.BOLD)
    for index, place in enumerate(hearts.columns(most)):
        canvas.icon("icon/life" if index < lives else "icon/life-lost", place.centre, 1.5)


def _paint_slot(
    canvas: Canvas, rect: Rect, name: str, swap: Action | None, piece: Piece | None, note: str
) -> None:
    """A `note` says that the piece is the new one."""
    if swap:
        widgets.button(canvas, rect, Button("", swap, "Leave this piece behind.", name=name))
    else:
        widgets.well(canvas, rect)
    if note:
        canvas.outline(rect, canvas.colours.accent, 2)
    icon, words = rect.inset(4, 3).cut_left(24, 3)
    canvas.icon(piece.icon if piece else "icon/slot", icon.centre, 1.5)
    if piece is None:
        canvas.text("empty", words, Style.SMALL, canvas.colours.text_dim)
        return
    if note:
        words, below = words.rows(2)
        canvas.text(note, below, Style.SMALL)
    canvas.text(piece.noun.capitalize(), words, Style.BOLD)
