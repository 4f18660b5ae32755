"""The debrief's two lists: the longest pauses, and the guesses. Each line opens the replay."""

import math
from collections.abc import Callable
from functools import partial

from xtmines.modes.campaign.review.crossing import PAUSES_SHOWN, Review
from xtmines.modes.campaign.review.moments import Guess, Pause, waiting_at
from xtmines.modes.campaign.screens.debrief import words
from xtmines.modes.campaign.screens.debrief.pins import FIRST_GUESS, GUESS, TAG, Pin, paint_letter
from xtmines.ui.replay.viewer import Bookmark
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

_HEAD, _ROW, _COMPACT_ROW, _GAP = 24, 32, 48, 4
#: Of a full list in the regular layout.
LIST_HEIGHT = _HEAD + PAUSES_SHOWN * (_ROW + _GAP) - _GAP


class Lists:
    """The regular layout has the guesses on pages, and the compact one scrolls through them."""

    def __init__(self, review: Review, watch: Callable[[Callable[[], Bookmark]], object]) -> None:
        self._review = review
        self._watch = watch
        self._page = 0
        self._pages = 1

    def turn(self, pages: int) -> bool:
        """False if there is only one."""
        self._page = (self._page + pages) % self._pages
        return self._pages > 1

    def fill(self, flow: Flow) -> list[Pin]:
        """Side by side where they fit. Returns what the map should show of them."""
        pins: list[Pin] = []
        for cell, fill in zip(flow.cells(2, 340), (self._pauses, self._guesses), strict=True):
            cell.gap = _GAP
            pins[:0] = fill(cell)
        if first := self._review.first_guess:
            watch = partial(self._watch, partial(_at_guess, first))
            pins.append(Pin(first.square, FIRST_GUESS, is_chosen=True, action=watch))
        return pins

    def _pauses(self, flow: Flow) -> list[Pin]:
        pauses, pins = self._review.pauses, []
        head = _head(flow, "Your longest pauses")
        if not pauses:
            _praise(flow, "You never stood still for a second.")
        elif flow.canvas.is_compact:
            _paint_aside(flow.canvas, head, "Choose one to see it")
        else:
            _paint_aside(flow.canvas, head, "Choose one to see it again")
        for number, pause in enumerate(pauses[:PAUSES_SHOWN], 1):
            watch = partial(self._watch, partial(_at_pause, pause))
            when = f"{words.length(pause.milliseconds)} at {words.clock(pause.moment.milliseconds)}"
            cells = (str(number), when, words.what_waited(pause))
            is_chosen = _row(flow, f"pause {number}", watch, cells)
            pins.append(Pin(pause.moment.man, str(number), is_chosen))
        return pins[::-1]

    def _guesses(self, flow: Flow) -> list[Pin]:
        canvas, guesses, level = flow.canvas, self._review.guesses, self._review.game.level
        head = _head(flow, "Guesses that you survived")
        if not guesses:
            _praise(flow, "None." + " No step owed anything to luck." * (not level.deaths))
            return []
        a_page = len(guesses) if canvas.is_compact else PAUSES_SHOWN
        self._pages = math.ceil(len(guesses) / a_page)
        first = self._page % self._pages * a_page
        shown, pins = guesses[first:][:a_page], [Pin(guess.square, GUESS) for guess in guesses]
        for number, guess in enumerate(shown, first + 1):
            watch = partial(self._watch, partial(_at_guess, guess))
            when = f"{words.odds_of(guess)} at {words.clock(guess.moment.milliseconds)}"
            way = "There was a sure step" if guess.had_safe_step else "No step was sure"
            tag = FIRST_GUESS if guess.square == level.first_guess else GUESS
            if _row(flow, f"guess {number}", watch, (tag, when, way)):
                pins.append(Pin(guess.square, GUESS, is_chosen=True))
        if self._pages > 1:
            place, head = head.moved(0, -3).cut_right(64, 8)
            widgets.button(canvas, place, Button("More", partial(self.turn, 1), "[PgDn]"))
            which = f"{first + 1} to {first + len(shown)} of {len(guesses)}"
            _paint_aside(canvas, head.moved(0, 3), which)
        elif canvas.is_compact:
            _paint_aside(canvas, head, str(len(guesses)))
        return pins


def _at_pause(pause: Pause) -> Bookmark:
    return Bookmark(pause.moment.moves, words.pause_advice(pause))


def _at_guess(guess: Guess) -> Bookmark:
    advice = words.guess_advice(guess, waiting_at(guess.moment))
    return Bookmark(guess.moment.moves, advice, guess.square)


def _head(flow: Flow, title: str) -> Rect:
    head = flow.take(_HEAD, 0)
    flow.canvas.text(title, head, Style.BOLD)
    return head


def _paint_aside(canvas: Canvas, head: Rect, text: str) -> None:
    canvas.text(text, head, Style.SMALL, canvas.colours.text_dim, Align.RIGHT)


def _praise(flow: Flow, text: str) -> None:
    canvas = flow.canvas
    rect = flow.take(_COMPACT_ROW if canvas.is_compact else LIST_HEIGHT - _HEAD)
    widgets.well(canvas, rect)
    canvas.text(text, rect, colour=canvas.colours.good, align=Align.CENTRE)


def _row(flow: Flow, name: str, watch: Action, cells: tuple[str, str, str]) -> bool:
    """True if the pointer or the keyboard is on it."""
    canvas = flow.canvas
    rect = flow.take(_COMPACT_ROW if canvas.is_compact else _ROW)
    widgets.button(canvas, rect, Button("", watch, name=name))
    if canvas.shows(rect):
        tag, room = rect.inset(6, 0).cut_left(TAG, 8)
        play, room = room.cut_right(16, 2)
        if canvas.is_compact:
            when, what = room.inset(0, 5).rows(2)
        else:
            when, what = room.cut_left(max(124, canvas.width_of(cells[1], Style.BOLD)), 10)
        paint_letter(canvas, tag.centred(TAG, TAG), cells[0])
        canvas.text(cells[1], when, Style.BOLD)
        canvas.paragraph(cells[2], what.centred(what.width, canvas.line_height()))
        canvas.icon("icon/play", play.centre)
    return rect.contains(canvas.pointer) or (canvas.focused == name and canvas.shows_focus)
