"""The debrief: two routes side by side, the longest pauses, and the guesses."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.record import Record
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.review.crossing import Review, review_last_field
from xtmines.modes.campaign.rules.codes import campaign_challenge
from xtmines.modes.campaign.screens.debrief import words
from xtmines.modes.campaign.screens.debrief.lists import LIST_HEIGHT, Lists
from xtmines.modes.campaign.screens.debrief.pins import paint_pins
from xtmines.modes.campaign.screens.debrief.route_map import OTHER, OWN, RouteMap
from xtmines.modes.campaign.screens.field.readouts import looks
from xtmines.platform.frame import BLACK, Colour
from xtmines.platform.input import KeyPress
from xtmines.ui.replay.reel import Reel
from xtmines.ui.replay.viewer import Bookmark, Viewer
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import PAGE_KEYS, paint_remark
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_LARGEST = (1400, 800)
_HEAD, _GAP = 24, 14
#: In the regular layout: the summary, the maps' titles, the legend and the lists, with their gaps.
_AROUND_THE_MAPS = 106 + LIST_HEIGHT
_LEAST_MAP = 330


class Debrief(Screen):
    """Looks back on the last field of a record. The worker does the looking."""

    def __init__(self, services: Services, record: Record) -> None:
        self._worker = services.worker
        self._services = services
        self.review: Review | None = None
        self._progress = ""
        self._maps: list[RouteMap] = []
        self._remark = "Going over your crossing…"
        self._lists: Lists | None = None
        self.focus = "Back"
        #: Made when it is first wanted.
        self._reel: Reel | None = None
        self._job = self._worker.submit(partial(_look_back, record), self._show, self._fail)

    def _show(self, found: tuple[Review, int | None]) -> None:
        review, best = found
        self.review = review
        self._lists = Lists(review, partial(self._watch, review.record))
        self._progress = words.first_guess(review) or words.progress(review, best)
        routes = ((review.route, OWN), (review.careful, OTHER))
        self._maps = [RouteMap(route, looks(review.game), ink) for route, ink in routes if route]

    def _fail(self, trouble: str) -> None:
        self._remark = told(trouble)

    def on_removed(self) -> None:
        self._job.cancel()

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name in PAGE_KEYS and self._lists:
            return self._lists.turn(PAGE_KEYS[press.name])
        if action == "debrief":
            self.close()
        return action == "debrief"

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
        review, title, back = self.review, "Debrief", Button("Back", self.close, is_primary=True)
        if review:
            title += f": {review.game.level.rank.battle or review.game.level.rank.name}"
        if canvas.is_compact:
            room = widgets.page(canvas, title, [back])
        else:
            area = canvas.area
            top, room = area.centred(*map(min, area[2:], _LARGEST)).inset(12, 10).cut_top(28, 4)
            below, room = room.cut_bottom(BUTTON_HEIGHT, 10)
            canvas.heading(title, top, 3)
            widgets.button(canvas, below.centred(190, BUTTON_HEIGHT), back)
        if not (review and self._lists):
            paint_remark(canvas, room, self._remark, "icon/clock")
            return
        tallest = room.height - (2 * _HEAD if canvas.is_compact else _AROUND_THE_MAPS + 8)
        if not canvas.is_compact:
            room = room.centred(room.width, min(room.height, canvas.panes[""].content_height))
        with scrolling.pane(canvas, room) as flow:
            flow.gap = 8 if canvas.is_compact else _GAP
            self._fill_maps(flow, review, tallest)
            paint_pins(canvas, self._maps[0], self._lists.fill(flow))

    def _fill_maps(self, flow: Flow, review: Review, tallest: float) -> None:
        canvas, grid = flow.canvas, review.game.grid
        flow.text(words.verdict(review), Style.BOLD, canvas.colours.good, Align.CENTRE, gap=4)
        flow.text(self._progress, align=Align.CENTRE, gap=6)
        for index, cell in enumerate(flow.cells(2, _LEAST_MAP)):
            height = min(tallest, cell.width * grid.height / grid.width + 4)
            if not index:
                _fill_key(cell, OWN, words.effort(review))
                self._maps[0].paint(canvas, cell.take(height).inset(2))
            elif review.careful_walk:
                key = _fill_key(cell, OTHER, words.careful_effort(review.careful_walk))
                canvas.controls.append(Control("careful", key, tip=words.CAREFUL))
                self._maps[1].paint(canvas, cell.take(height).inset(2))
            else:
                rect = cell.take(height + _HEAD)
                widgets.well(canvas, rect)
                text = "This field is too tangled for the careful player."
                canvas.paragraph(text, rect.inset(8, 0), align=Align.CENTRE)
        flow.y = flow.bottom + 4
        legend = words.legend(review, is_small=canvas.is_compact)
        flow.text(legend, Style.SMALL, canvas.colours.text_dim, Align.CENTRE, gap=4)


def _look_back(record: Record) -> tuple[Review, int | None]:
    """With the player's best time at that rank, unless the field came from a file."""
    review, best = review_last_field(record), None
    game = review.game
    with suppress(Problem):
        best = read_career(game.rules.career).best_times.get(game.level.rank.name)
    if best and len(record.deals) == 1 and not campaign_challenge(game, record.deals[0]):
        best = None
    return review, best


def _fill_key(flow: Flow, colour: Colour, title: str) -> Rect:
    """A map's title, after a piece of its line."""
    canvas, room = flow.canvas, flow.width - 32
    style = Style.BOLD if canvas.width_of(title, Style.BOLD) <= room else Style.SMALL
    width = min(room, canvas.width_of(title, style) + 1)
    head = flow.take(max(_HEAD, canvas.height_of(title, width, style) + 4), 0)
    swatch, text = head.centred(width + 32, head.height).cut_left(24, 8)
    canvas.fill(swatch.centred(24, 7), BLACK)
    canvas.fill(swatch.centred(22, 5), colour)
    canvas.paragraph(title, text, style)
    return head
