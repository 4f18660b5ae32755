"""Whose turn it is, above the field, and a card for each player beside it."""

from xtmines.core.text import counted
from xtmines.modes.duel.names import SEATS
from xtmines.modes.duel.net.client.status import room_news
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.protocol import Presence
from xtmines.modes.duel.rules import DUEL
from xtmines.modes.duel.screens.readouts import LAST_SECONDS
from xtmines.platform.frame import Colour
from xtmines.ui.panel.status import Readout
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style

BANNER_HEIGHT = 40
CARD_HEIGHT = 84
_CLOCK_WIDTH = 76
_LAST_CHANCE = "One more miss and you lose"
_ABSENCES = {Presence.AWAY: "Lost the connection", Presence.LEFT: "Has left"}


def is_first(duel: DuelView, seat: str) -> bool:
    """The player's own seat comes first, and for a watcher seat a."""
    return seat == (duel.seat or SEATS[0])


def seat_colour(canvas: Canvas, duel: DuelView, seat: str) -> Colour:
    return canvas.colours.accent if is_first(duel, seat) else canvas.colours.good


def paint_banner(canvas: Canvas, rect: Rect, duel: DuelView) -> None:
    """Lit, which is inverted in black and white, only when the player may dig or has won."""
    colours = canvas.colours
    is_lit = duel.may_dig or (duel.seat is not None and duel.winner == duel.seat)
    widgets.panel(canvas, rect)
    if is_lit:
        canvas.fill(rect, colours.accent if duel.may_dig else colours.good)
    ink = colours.on_accent if is_lit else colours.text
    room = rect.inset(12, 3)
    if duel.winner and canvas.is_compact:
        canvas.heading(_outcome(duel), room, 3, ink)
        return
    if duel.winner:
        title, words = room.cut_left(170, 8)
        canvas.heading(_outcome(duel), title, 3, ink, Align.LEFT)
        canvas.paragraph(small_print(duel), words, colour=ink, align=Align.RIGHT, may_shorten=True)
        return
    canvas.heading(_call(duel), room.cut_right(_CLOCK_WIDTH)[1], 3, ink, Align.LEFT)
    if small_print(duel) and not canvas.is_compact:
        width = canvas.width_of(_LAST_CHANCE, Style.BOLD) + 16
        place = room.cut_right(width + _CLOCK_WIDTH)[0].cut_left(width)[0]
        widgets.well(canvas, place.inset(0, 3), colours.danger)
        canvas.text(_LAST_CHANCE, place, Style.BOLD, colours.danger, Align.CENTRE)
    seconds = duel.seconds_left(duel.turn or duel.seat or "")
    if seconds is not None and duel.is_connected:
        canvas.heading(str(seconds), room, 4, ink, Align.RIGHT)


def small_print(duel: DuelView) -> str:
    """What the banner says beside its title. The compact layout has it on the status line."""
    if duel.winner:
        named = "" if duel.winner == duel.seat else duel.outcome
        return " ".join(filter(None, (duel.verdict, named, room_news(duel))))
    return f"{_LAST_CHANCE}." * (duel.is_connected and duel.is_last_chance(duel.seat or ""))


def _outcome(duel: DuelView) -> str:
    if duel.seat is None:
        return "Game over"
    return "You win!" if duel.winner == duel.seat else "You lose"


def _call(duel: DuelView) -> str:
    if not duel.is_connected:
        return "Cut off" if duel.status.is_final else "Reconnecting..."
    if duel.seat is None:
        return "Watching"
    if not duel.game:
        return "Get ready" if duel.may_get_ready else "Waiting"
    if duel.terms.parallel:
        return "Dig at will"
    return "Your turn" if duel.may_dig else "Opponent's turn"


def paint_cards(canvas: Canvas, rect: Rect, duel: DuelView) -> None:
    """The player's own card is the upper one."""
    for place, seat in zip(rect.rows(len(SEATS), widgets.GAP), _in_order(duel), strict=True):
        widgets.panel(canvas, place)
        if seat in duel.players:
            _paint_card(canvas, place, duel, seat)


def _in_order(duel: DuelView) -> list[str]:
    return sorted(SEATS, key=lambda seat: not is_first(duel, seat))


def paint_small_cards(canvas: Canvas, rect: Rect, duel: DuelView) -> None:
    """Side by side on one row of readouts, or on one each."""
    places = rect.rows(2, 4) if rect.height > CARD_HEIGHT / 2 else rect.columns(2, 4)
    for place, seat in zip(places, _in_order(duel), strict=True):
        canvas.fill(place, canvas.colours.panel)
        if seat not in duel.players:
            continue
        ink, seconds = seat_colour(canvas, duel, seat), duel.seconds_left(seat)
        name, below = place.inset(6, 1).rows(2)
        if seconds is not None:
            canvas.outline(place, ink, 2)
            clock, name = name.cut_right(32)
            canvas.text(str(seconds), clock, Style.BOLD, ink, Align.RIGHT)
        is_at_it = duel.is_playing and duel.players[seat].presence not in _ABSENCES
        words = _misses(duel, seat) if is_at_it else _standing(duel, seat)
        canvas.text(duel.name(seat), name, Style.BOLD, ink, may_shorten=True)
        canvas.text(words, below, may_shorten=True)


def card_readouts(duel: DuelView) -> list[Readout]:
    """All that the cards tell, for a sheet."""
    row = []
    for seat in filter(duel.players.__contains__, _in_order(duel)):
        has_ended = duel.winner and duel.is_rematch
        record = _flags_found(duel, seat) if has_ended else _misses(duel, seat) * duel.is_playing
        row.append(Readout(duel.name(seat), _standing(duel, seat), "", tip=record))
    return row


def _misses(duel: DuelView, seat: str) -> str:
    in_all, in_a_row = duel.misses(seat)
    return f"Misses {in_all}/{DUEL.misses_in_all}, in a row {in_a_row}/{DUEL.misses_in_a_row}"


def _flags_found(duel: DuelView, seat: str) -> str:
    right = duel.right_flags(seat)
    return f"Flags: {right} right, {len(duel.final_flags(seat)) - right} wrong"


def _paint_card(canvas: Canvas, rect: Rect, duel: DuelView, seat: str) -> None:
    colours, seconds = canvas.colours, duel.seconds_left(seat)
    own_colour = seat_colour(canvas, duel, seat)
    if seconds is not None:
        canvas.outline(rect, own_colour, 4)
    top, misses, clock = rect.inset(9, 8).rows((32, 18, 16), 1)
    face, words = top.cut_left(30, 7)
    canvas.sprite(f"face/{_mood(duel, seat)}", face.centred(30, 30))
    name, standing = words.rows(2)
    canvas.text(duel.name(seat), name, Style.BOLD, own_colour, may_shorten=True)
    canvas.text(_standing(duel, seat), standing, Style.SMALL, may_shorten=True)
    if duel.winner and duel.is_rematch:
        _paint_flags_found(canvas, misses, clock, duel, seat)
    if duel.winner or not duel.game:
        return
    text, is_last_chance = _misses(duel, seat), duel.is_last_chance(seat)
    canvas.text(text, misses, Style.SMALL, colours.danger if is_last_chance else colours.text_dim)
    if seconds is not None:
        ink = colours.danger if seconds <= LAST_SECONDS else own_colour
        number, track = clock.cut_right(max(36, 16 * len(str(duel.terms.seconds))), 4)
        canvas.heading(str(seconds), number, 2, ink, Align.RIGHT)
        track = track.centred(track.width, 8)
        widgets.well(canvas, track)
        canvas.fill(track.cut_left(track.width * min(1, seconds / duel.terms.seconds))[0], ink)


def _paint_flags_found(canvas: Canvas, words: Rect, bar: Rect, duel: DuelView, seat: str) -> None:
    right = duel.right_flags(seat)
    canvas.text(_flags_found(duel, seat), words, Style.SMALL)
    track = bar.centred(bar.width, 8)
    widgets.well(canvas, track)
    canvas.fill(
        track.cut_left(track.width * right / duel.mines)[0], seat_colour(canvas, duel, seat)
    )


def _mood(duel: DuelView, seat: str) -> str:
    if duel.winner and duel.is_rematch:
        return "cool" if duel.winner == seat else "dead"
    seconds = duel.seconds_left(seat)
    return "scared" if seconds is not None and seconds <= LAST_SECONDS else "content"


def _standing(duel: DuelView, seat: str) -> str:
    player = duel.players[seat]
    if player.presence in _ABSENCES:
        return _ABSENCES[player.presence]
    if player.ready and not duel.is_playing:
        return "Wants a rematch" if duel.is_rematch else "Ready"
    wins = counted(player.wins, "win")
    return f"You, {wins}" if seat == duel.seat else wins
