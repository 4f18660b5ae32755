"""The lower part of a promotion: the things on offer, and the lives and pack that they lead to."""

from collections.abc import Callable
from typing import NamedTuple

from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.promotion import LIFE, NOTHING, TAKE, Promotion
from xtmines.modes.campaign.screens.veteran.battle_card import paint_option
from xtmines.modes.campaign.screens.veteran.briefs import piece_in_short
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import Button

_SLOT = 134
_LIFE = "One more life, in place of a new piece."
#: A slot narrower than this has no room for an icon beside its words.
_SLOT_WITH_ICON = 124


class Slot(NamedTuple):
    """One place in the pack, as the choices so far would leave it."""

    name: str
    piece: Piece | None
    #: What a choice of this place would leave behind.
    old: Piece | None
    #: Says that the piece is the new one.
    note: str = ""


class Outfit:
    """`take` gives the action that takes a thing, and `pick` that which picks a place."""

    def __init__(
        self, promotion: Promotion, take: Callable[[str], Action], pick: Callable[[Slot], Action]
    ) -> None:
        self._promotion, self._take, self._pick = promotion, take, pick

    @property
    def _taken(self) -> str:
        """Until a thing is chosen, the pack is shown as he brought it to the flag."""
        return self._promotion.chosen.get(TAKE, "")

    @property
    def _dropped(self) -> Piece | None:
        return self._promotion.dropped if self._taken else None

    @property
    def may_swap(self) -> bool:
        return bool(self._dropped) and len(set(self._promotion.brought)) > 1

    @property
    def slots(self) -> list[Slot]:
        brought, dropped = self._promotion.brought, self._dropped
        olds = [*brought, *[None] * (self._promotion.most_pieces - len(brought))]
        slots = [Slot(f"slot {number}", old, old) for number, old in enumerate(olds, 1)]
        if new := self._promotion.pieces.get(self._taken):
            index = olds.index(dropped)
            note = f"was {dropped.name}" if dropped else "new"
            slots[index] = slots[index]._replace(piece=new, note=note)
        return slots

    def piece_at(self, control: str | None) -> Piece | None:
        """That of a card or of a place in the pack."""
        in_the_pack = {slot.name: slot.piece for slot in self.slots}
        return self._promotion.pieces.get(control or "") or in_the_pack.get(control or "")

    def paint_offers(self, canvas: Canvas, rect: Rect) -> None:
        """Side by side."""
        things = self._promotion.offers.things
        last, room = rect.cut_right(78, widgets.GAP)
        for place, thing in zip(room.columns(len(things), widgets.GAP), things, strict=True):
            piece = self._promotion.pieces.get(thing)
            text = f"{piece.tip} {piece.caution}".strip() if piece else _LIFE
            self._paint_option(canvas, place, thing)
            head, does = place.inset(9, 4).cut_top(26)
            icon, name = head.cut_left(24, 6)
            canvas.icon(f"icon/{thing}", icon.centre, 1.5)
            canvas.text(self._title(thing), name, Style.BOLD)
            height = min(does.height, canvas.height_of(text, does.width, Style.SMALL))
            canvas.paragraph(text, does.cut_top(height)[0], Style.SMALL)
        self._paint_option(canvas, last, NOTHING)
        canvas.text("Nothing", last.moved(0, 8), Style.BOLD, align=Align.CENTRE)

    def list_offers(self, flow: Flow) -> None:
        """One below another."""
        canvas = flow.canvas
        for thing in self._promotion.offers.things:
            text = _LIFE if thing == LIFE else piece_in_short(thing)
            place = flow.take(max(TARGET, canvas.height_of(text, flow.width - 50) + 30))
            self._paint_option(canvas, place, thing)
            icon, words = place.inset(8, 4).cut_left(28, 6)
            canvas.icon(f"icon/{thing}", icon.centre, 1.75)
            name, does = words.cut_top(22)
            canvas.text(self._title(thing), name, Style.BOLD)
            canvas.paragraph(text, does)
        lives, place = flow.take(TARGET).columns(2, widgets.GAP)
        self._paint_option(canvas, place, NOTHING)
        canvas.text("Nothing", place.inset(8, 0), Style.BOLD)
        self._paint_lives(canvas, lives.cut_left(min(lives.width, 140))[0])

    def _title(self, thing: str) -> str:
        return "A life" if thing == LIFE else self._promotion.pieces[thing].noun.capitalize()

    def _paint_option(self, canvas: Canvas, rect: Rect, thing: str) -> None:
        spec = Button("", self._take(thing), name=thing)
        paint_option(canvas, rect, spec, is_chosen=thing == self._taken)

    def paint_pack(self, canvas: Canvas, rect: Rect) -> None:
        """On one line, with the lives."""
        lives, room = rect.cut_left(62 + 24 * self._promotion.most_lives, 12)
        self._paint_lives(canvas, lives)
        label, room = room.cut_left(36, 4)
        canvas.text("Pack", label, Style.BOLD)
        slots, words = room.cut_left(_SLOT * self._promotion.most_pieces, 10)
        self._paint_slots(canvas, slots)
        canvas.paragraph(self._advice, words, Style.SMALL)

    def list_pack(self, flow: Flow) -> None:
        flow.text(f"Your pack. {self._advice}".strip(), gap=3)
        least = flow.canvas.width_of("was grenade") + 10
        slots = self.slots
        for place, slot in zip(flow.grid(len(slots), least, TARGET), slots, strict=True):
            self._paint_slot(flow.canvas, place, slot)

    @property
    def _advice(self) -> str:
        if dropped := self._dropped:
            other = ". Pick another to swap" if self.may_swap else " behind"
            return f"You leave {dropped.one}{other}."
        is_warned = self._promotion.is_pack_full and not self._taken
        return "It is full: a new piece replaces one." * is_warned

    def _paint_lives(self, canvas: Canvas, rect: Rect) -> None:
        lives = self._promotion.lives
        label, hearts = rect.cut_left(58, 2)
        canvas.text(f"Lives {lives}", label, Style.BOLD)
        for index, place in enumerate(hearts.columns(self._promotion.most_lives)):
            icon = "icon/life" if index < lives else "icon/life-lost"
            canvas.icon(icon, place.centre, min(1.5, place.width / 16))

    def _paint_slots(self, canvas: Canvas, rect: Rect) -> None:
        slots = self.slots
        for place, slot in zip(rect.columns(len(slots), 4), slots, strict=True):
            self._paint_slot(canvas, place, slot)

    def _paint_slot(self, canvas: Canvas, rect: Rect, slot: Slot) -> None:
        piece = slot.piece
        if piece:
            tip = "Leave this piece behind." if self.may_swap else piece.tip
            widgets.button(canvas, rect, Button("", self._pick(slot), tip, name=slot.name))
        else:
            widgets.well(canvas, rect)
        if slot.note:
            canvas.outline(rect, canvas.colours.accent, 2)
        words = rect.inset(4, 3)
        if rect.width >= _SLOT_WITH_ICON:
            icon, words = words.cut_left(20, 2)
            canvas.icon(piece.icon if piece else "icon/slot", icon.centre, 1.25)
        if piece is None:
            canvas.text("empty", words, Style.SMALL, canvas.colours.text_dim)
            return
        if slot.note:
            words, below = words.rows(2)
            canvas.text(slot.note, below, Style.SMALL)
        canvas.text(piece.name.capitalize(), words, Style.BOLD)
