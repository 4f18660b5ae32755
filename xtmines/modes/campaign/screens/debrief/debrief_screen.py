"""The debrief: two routes side by side, the longest pauses, and the guesses."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.grid import Square
from xtmines.core.record import Record
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.review.crossing import PAUSES_SHOWN, Review, review_last_field
from xtmines.modes.campaign.review.moments import Guess, Pause, waiting_at
from xtmines.modes.campaign.rules.codes import campaign_challenge
from xtmines.modes.campaign.screens.debrief import words
from xtmines.modes.campaign.screens.debrief.route_map import OTHER, OWN, RouteMap
from xtmines.modes.campaign.screens.field.readouts import looks
from xtmines.platform.frame import BLACK, Colour
from xtmines.platform.input import KeyPress
from xtmines.ui.field.brush import paint_tag
from xtmines.ui.replay.reel import Reel
from xtmines.ui.replay.viewer import Bookmark, Viewer
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import PAGE_KEYS, paint_remark
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_LARGEST = (1400, 800)
_HEAD, _LEGEND, _ROW, _TAG, _GAP = 24, 20, 32, 20, 14


class _Pin(NamedTuple):
    """Shows on the player's field where a line of a list happened."""

    square: Square
    letter: str
    is_chosen: bool = False


class Debrief(Screen):
    """Looks back on the last field of a record. The worker does the looking."""

    def __init__(self, services: Services, record: Record) -> None:
        self._worker = services.worker
        self._services = services
        self.review: Review | None = None
        self._progress = ""
        self._maps: list[RouteMap] = []
        self._remark = "Going over your crossing…"
        self._page = 0
        self.focus = "Back"
        #: Made when it is first wanted.
        self._reel: Reel | None = None
        self._job = self._worker.submit(partial(_look_back, record), self._show, self._fail)

    def _show(self, found: tuple[Review, int | None]) -> None:
        review, best = found
        self.review = review
        self._progress = words.first_guess(review) or words.progress(review, best)
        routes = ((review.route, OWN), (review.careful, OTHER))
        self._maps = [RouteMap(route, looks(review.game), ink) for route, ink in routes if route]

    def _fail(self, trouble: str) -> None:
        self._remark = told(trouble)

    def on_removed(self) -> None:
        self._job.cancel()

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name in PAGE_KEYS:
            self._turn(PAGE_KEYS[press.name])
        elif action == "debrief":
            self.close()
        else:
            return False
        return True

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self.review.guesses if self.review else ()) / PAUSES_SHOWN))

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages

    def _watch(self, record: Record, bookmark: Callable[[], Bookmark]) -> None:
        """The record is the player's own and ends with this field, so it has no secret."""

        def show(found: tuple[Reel, Bookmark]) -> None:
            self._reel, place = found
            viewer = Viewer(self._services, self._reel)
            viewer.open_at(place)
            self.stack.push(viewer)

        self._job.cancel()
        self._job = self._worker.submit(
            lambda: (self._reel or Reel(record), bookmark()), self.stack.unless_moved_on(show)
        )

    def paint(self, canvas: Canvas) -> None:
        area, review = canvas.area, self.review
        room = area.centred(*map(min, area[2:], _LARGEST)).inset(12, 10)
        title, room = room.cut_top(28, 4)
        below, room = room.cut_bottom(BUTTON_HEIGHT, 10)
        if review:
            rank = review.game.level.rank
            canvas.heading(f"Debrief: {rank.battle or rank.name}", title, 3)
            self._paint_review(canvas, room, review)
        else:
            canvas.heading("Debrief", title, 3)
            paint_remark(canvas, room, self._remark, "icon/clock")
        back = Button("Back", self.close, is_primary=True)
        widgets.button(canvas, below.centred(190, BUTTON_HEIGHT), back)

    def _paint_review(self, canvas: Canvas, room: Rect, review: Review) -> None:
        grid, lists_height = review.game.grid, _HEAD + PAUSES_SHOWN * (_ROW + 4)
        around = 2 * _HEAD + 6 + _HEAD + _LEGEND + 4 + lists_height
        tallest = (room.width - _GAP) / 2 * grid.height / grid.width + 4
        room = room.centred(room.width, min(room.height, around + tallest))
        summary, room = room.cut_top(2 * _HEAD, 6)
        lists, maps = room.cut_bottom(lists_height, 4)
        legend, maps = maps.cut_bottom(_LEGEND)
        dim = canvas.colours.text_dim
        canvas.text(words.legend(review), legend, Style.SMALL, dim, Align.CENTRE)
        above, under = summary.rows(2)
        canvas.text(words.verdict(review), above, Style.BOLD, canvas.colours.good, Align.CENTRE)
        canvas.paragraph(self._progress, under, align=Align.CENTRE)
        own, careful = maps.columns(2, _GAP)
        _paint_map(canvas, own, self._maps[0], OWN, words.effort(review))
        if review.careful_walk:
            title = words.careful_effort(review.careful_walk)
            _paint_map(canvas, careful, self._maps[1], OTHER, title)
            canvas.controls.append(Control("careful", careful.cut_top(_HEAD)[0], tip=words.CAREFUL))
        else:
            widgets.well(canvas, careful)
            text = "This field is too tangled for the careful player."
            canvas.paragraph(text, careful.inset(8, 0), align=Align.CENTRE)
        pauses, guesses = lists.columns(2, _GAP)
        pins = self._paint_pauses(canvas, pauses, review)[::-1]
        pins[:0] = self._paint_guesses(canvas, guesses, review)
        if first := review.first_guess:
            place = Rect(*self._maps[0].centre_of(first.square), 0, 0).inset(-_TAG * 0.7)
            watch = partial(self._watch, review.record, partial(_at_guess, first))
            widgets.button(canvas, place, Button("", watch, name="first guess"))
            pins.append(_Pin(first.square, "!", is_chosen=True))
        for pin in sorted(pins, key=lambda pin: pin.is_chosen):
            side = _TAG * (1.4 if pin.is_chosen else 0.9)
            place = Rect(*self._maps[0].centre_of(pin.square), 0, 0).centred(side, side)
            paint_tag(canvas, place, pin.letter, _ink(canvas, pin.letter))

    def _paint_pauses(self, canvas: Canvas, rect: Rect, review: Review) -> list[_Pin]:
        head, rect = rect.cut_top(_HEAD)
        canvas.text("Your longest pauses", head, Style.BOLD)
        if not review.pauses:
            _paint_praise(canvas, rect, "You never stood still for a second.")
            return []
        pins = []
        _paint_invitation(canvas, head, "Choose one to see it again")
        rows = zip(rect.rows(PAUSES_SHOWN, 4), review.pauses, strict=False)
        for number, (row, pause) in enumerate(rows, 1):
            watch = partial(self._watch, review.record, partial(_at_pause, pause))
            when = f"{words.length(pause.milliseconds)} at {words.clock(pause.moment.milliseconds)}"
            cells = (str(number), when, words.what_waited(pause))
            is_chosen = _paint_row(canvas, row, f"pause {number}", watch, cells)
            pins.append(_Pin(pause.moment.man, str(number), is_chosen))
        return pins

    def _paint_guesses(self, canvas: Canvas, rect: Rect, review: Review) -> list[_Pin]:
        head, rect = rect.cut_top(_HEAD)
        canvas.text("Guesses that you survived", head, Style.BOLD)
        if not review.guesses:
            praise = " No step owed anything to luck." * (not review.game.level.deaths)
            _paint_praise(canvas, rect, f"None.{praise}")
            return []
        pins = [_Pin(guess.square, "?") for guess in review.guesses]
        first = self._page * PAUSES_SHOWN
        shown = review.guesses[first : first + PAUSES_SHOWN]
        for number, (row, guess) in enumerate(
            zip(rect.rows(PAUSES_SHOWN, 4), shown, strict=False), first + 1
        ):
            watch = partial(self._watch, review.record, partial(_at_guess, guess))
            when = f"{words.odds_of(guess)} at {words.clock(guess.moment.milliseconds)}"
            way = "There was a sure step" if guess.had_safe_step else "No step was sure"
            tag = "!" if guess.square == review.game.level.first_guess else "?"
            if _paint_row(canvas, row, f"guess {number}", watch, (tag, when, way)):
                pins.append(_Pin(guess.square, "?", is_chosen=True))
        if self._pages > 1:
            place, head = head.moved(0, -3).cut_right(64, 8)
            widgets.button(canvas, place, Button("More", partial(self._turn, 1), "[PgDn]"))
            which = f"{first + 1} to {first + len(shown)} of {len(review.guesses)}"
            _paint_invitation(canvas, head.moved(0, 3), which)
        return pins


def _look_back(record: Record) -> tuple[Review, int | None]:
    """With the player's best time at that rank, unless the field came from a file."""
    review, best = review_last_field(record), None
    game = review.game
    with suppress(Problem):
        best = read_career(game.rules.career).best_times.get(game.level.rank.name)
    if best and len(record.deals) == 1 and not campaign_challenge(game, record.deals[0]):
        best = None
    return review, best


def _at_pause(pause: Pause) -> Bookmark:
    return Bookmark(pause.moment.moves, words.pause_advice(pause))


def _at_guess(guess: Guess) -> Bookmark:
    advice = words.guess_advice(guess, waiting_at(guess.moment))
    return Bookmark(guess.moment.moves, advice, guess.square)


def _ink(canvas: Canvas, letter: str) -> Colour:
    return canvas.colours.warning if letter in "?!" else canvas.colours.text


def _paint_map(canvas: Canvas, rect: Rect, picture: RouteMap, colour: Colour, title: str) -> None:
    head, rect = rect.cut_top(_HEAD)
    picture.paint(canvas, rect.inset(2))
    style = Style.BOLD if canvas.width_of(title, Style.BOLD) + 32 <= head.width else Style.SMALL
    swatch, head = head.centred(canvas.width_of(title, style) + 32, _HEAD).cut_left(24, 8)
    canvas.fill(swatch.centred(24, 7), BLACK)
    canvas.fill(swatch.centred(22, 5), colour)
    canvas.text(title, head, style)


def _paint_invitation(canvas: Canvas, rect: Rect, text: str) -> None:
    canvas.text(text, rect, Style.SMALL, canvas.colours.text_dim, Align.RIGHT)


def _paint_praise(canvas: Canvas, rect: Rect, text: str) -> None:
    widgets.well(canvas, rect)
    canvas.text(text, rect, colour=canvas.colours.good, align=Align.CENTRE)


def _paint_row(
    canvas: Canvas, rect: Rect, name: str, watch: Action, cells: tuple[str, str, str]
) -> bool:
    """True if the pointer or the keyboard is on it."""
    widgets.button(canvas, rect, Button("", watch, name=name))
    tag, room = rect.inset(6, 0).cut_left(_TAG, 8)
    play, room = room.cut_right(16, 2)
    when, what = room.cut_left(max(124, canvas.width_of(cells[1], Style.BOLD)), 10)
    paint_tag(canvas, tag.centred(_TAG, _TAG), cells[0], _ink(canvas, cells[0]))
    canvas.text(cells[1], when, Style.BOLD)
    canvas.paragraph(cells[2], what.centred(what.width, canvas.line_height()))
    canvas.icon("icon/play", play.centre)
    return rect.contains(canvas.pointer) or canvas.focused == name
