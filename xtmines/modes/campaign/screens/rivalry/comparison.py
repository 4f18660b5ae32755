"""Two routes over one mission side by side, and where the time went."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.files.tables import ScoreRow
from xtmines.modes.campaign.review.stretches import Trip, stretch_of_squares, trip_of
from xtmines.modes.campaign.rivalry import Rivalry, record_of_row
from xtmines.modes.campaign.screens.debrief.route_map import OTHER, OWN, RouteMap
from xtmines.modes.campaign.screens.field.readouts import looks
from xtmines.modes.campaign.screens.rivalry import words
from xtmines.platform.frame import BLACK, Colour
from xtmines.platform.input import KeyPress
from xtmines.ui.dialogs import Menu, nothing
from xtmines.ui.field.brush import paint_tag
from xtmines.ui.panel.advice import Advice
from xtmines.ui.replay.reel import Reel
from xtmines.ui.replay.viewer import Bookmark, Viewer
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import paint_remark
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.theme import faded
from xtmines.ui.toolkit.widgets import Button
from xtmines.ui.toolkit.worker import Job

_TAG, _HEAD = 20, 20
#: Below this height the maps stand beside the stretches.
_LOW = 420
_TALLEST_UPRIGHT_MAP = 170


class _Side(NamedTuple):
    """One of the two, ready to paint."""

    name: str
    trip: Trip
    picture: RouteMap
    colour: Colour


class Comparison(Screen):
    """The player's mission beside one rival's at a time. The worker plays both through."""

    def __init__(self, services: Services, rivalry: Rivalry, rival: ScoreRow) -> None:
        self._services = services
        self._rivalry = rivalry
        self._own: Trip | None = None
        self._sides: Sequence[_Side] = ()
        self._stretch_at: dict[Square, int] = {}
        self.splits: list[words.Split] = []
        self.stretch = 0
        self._job: Job | None = None
        self.focus = "Back"
        self._choose(rival)

    def _choose(self, rival: ScoreRow) -> None:
        self.rival, self._sides, self._remark = rival, (), "Going over both routes…"
        self._name, rivalry, own = self._rivalry.name_of(rival), self._rivalry, self._own

        def trips() -> tuple[Trip, Trip]:
            yours = own or trip_of(record_of_row(rivalry.folder, rivalry.you))
            return yours, trip_of(record_of_row(rivalry.folder, rival))

        self.on_removed()
        self._job = self._services.worker.submit(trips, self._show, self._fail)

    def _show(self, trips: tuple[Trip, Trip]) -> None:
        self._own = trips[0]
        self._sides = [
            _Side(name, trip, RouteMap(trip.route, looks(trip.game), colour), colour)
            for name, trip, colour in zip(("You", self._name), trips, (OWN, OTHER), strict=True)
        ]
        self._stretch_at = stretch_of_squares(self._own.game.level.deal.layout)
        self.splits = words.splits(*trips, self._name)
        # The stretch that did most to decide it.
        late = sum(split.lost or 0 for split in self.splits)
        gaps = [(split.lost or 0) * (late or 1) for split in self.splits]
        self.stretch = gaps.index(max(gaps))

    def _fail(self, trouble: str) -> None:
        self._remark = told(trouble)

    def on_removed(self) -> None:
        if self._job:
            self._job.cancel()

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action == "debrief":
            self.close()
        return action == "debrief"

    def _offer_rivals(self) -> None:
        def button(row: ScoreRow) -> Button:
            points = counted(row.score, "point") if row.medal else "not across"
            detail = f"{minutes(row.milliseconds // 1000)}, {points}"
            icon = f"medal/{row.medal}" if row.medal else "icon/skull"
            name, choose = self._rivalry.name_of(row), partial(self._choose, row)
            return Button(name, choose, "", icon, detail, name=f"rival {row.id}")

        choices = [*map(button, self._rivalry.rivals), Button("Back", nothing)]
        self.stack.push(Menu("Compare with", choices))

    def _watch(self) -> None:
        """The rival's replay, from where the chosen stretch begins."""
        trip, split = self._sides[1].trip, self.splits[self.stretch]
        moves = trip.stretches[min(self.stretch, len(trip.stretches) - 1)].moves
        place = Bookmark(moves, Advice(f"{words.NAMES[self.stretch]}. {split.why}"))

        def show(reel: Reel) -> None:
            viewer = Viewer(self._services, reel)
            viewer.open_at(place)
            self.stack.push(viewer)

        self.on_removed()
        load = partial(Reel, trip.record)
        self._job = self._services.worker.submit(load, self.stack.unless_moved_on(show))

    def _race(self) -> None:
        if race := self._services.games["campaign"].race:
            race(self._services, self._sides[1].trip.record.copy, None)

    def _buttons(self) -> list[Button]:
        is_ready, has_others = bool(self._sides), len(self._rivalry.rivals) > 1
        watch_tip = "Their replay, from the start of the chosen quarter."
        return [
            Button("Back", self.close),
            *[Button("Other rival", self._offer_rivals)] * has_others,
            Button("Watch", self._watch if is_ready else None, watch_tip, "icon/play"),
            Button("Race", self._race if is_ready else None, "Practise beside their ghost."),
        ]

    def paint(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, "Where the time went", self._buttons())
        if not self._sides:
            paint_remark(canvas, room, self._remark, "icon/clock")
        elif room.height < _LOW and not canvas.is_narrow:
            maps, room = room.columns((2, 3), 12)
            for place, side in zip(maps.rows(2, 4), self._sides, strict=True):
                self._paint_side(canvas, place, side)
            with scrolling.pane(canvas, room) as flow:
                self._flow_verdict(flow)
                self._flow_stretches(flow, flow.width)
        else:
            with scrolling.pane(canvas, room) as flow:
                self._flow_verdict(flow)
                self._flow_maps(flow, room.height)
                self._flow_stretches(flow, 340)

    def _flow_verdict(self, flow: Flow) -> None:
        trips = [side.trip for side in self._sides]
        verdict = words.verdict(trips[0], trips[1], self._name)
        flow.text(verdict, Style.BOLD, align=Align.CENTRE, gap=4)
        flow.note(words.other_points(trips[0], trips[1], self._name), Align.CENTRE)

    def _flow_maps(self, flow: Flow, height: float) -> None:
        grid, is_upright = self._sides[0].trip.game.grid, flow.canvas.is_narrow
        width = flow.width if is_upright else flow.width / 2
        tallest = _TALLEST_UPRIGHT_MAP if is_upright else height - 290
        tall = _HEAD + min(tallest, width * grid.height / grid.width)
        for place, side in zip(flow.grid(2, width - flow.gap, tall), self._sides, strict=True):
            self._paint_side(flow.canvas, place, side)

    def _paint_side(self, canvas: Canvas, rect: Rect, side: _Side) -> None:
        head, rect = rect.cut_top(_HEAD, 2)
        figures = f" {words.effort(side.trip)}"
        widths = (canvas.width_of(side.name, Style.BOLD) + 2, canvas.width_of(figures))
        swatch, head = head.centred(min(head.width, sum(widths) + 32), _HEAD).cut_left(24, 8)
        canvas.fill(swatch.centred(24, 7), BLACK)
        canvas.fill(swatch.centred(22, 5), side.colour)
        after, name = head.cut_right(widths[1])
        canvas.text(side.name, name, Style.BOLD, may_shorten=True)
        canvas.text(figures, after)
        side.picture.paint(canvas, rect.inset(2), partial(self._shade_the_rest, canvas, side))
        places: list[Rect] = []
        for number, stretch in enumerate(side.trip.stretches):
            place = Rect(*side.picture.centre_of(stretch.slowest), 0, 0).centred(_TAG, _TAG)
            while any(min(place.within(other)[2:]) > 0 for other in places):
                place = place.moved(_TAG / 2, 0)
            places.append(place)
            paint_tag(canvas, place, str(number + 1), _ink(canvas, self.splits[number]))

    def _shade_the_rest(self, canvas: Canvas, side: _Side) -> None:
        """The chosen stretch stays lit, with any detour that he made in it."""
        camera, stretches = side.picture.camera, side.trip.stretches
        detour = stretches[self.stretch].stood_on if self.stretch < len(stretches) else set()

        def is_lit(square: Square) -> bool:
            return self._stretch_at.get(square) == self.stretch or square in detour

        for y in range(camera.grid.height):
            for lit, group in groupby(((x, y) for x in range(camera.grid.width)), is_lit):
                if not lit:
                    run = list(group)
                    first = camera.rect_of(run[0])
                    canvas.fill(first._replace(width=first.width * len(run)), faded(BLACK, 0.5))

    def _flow_stretches(self, flow: Flow, least_width: float) -> None:
        yours, theirs = (side.trip for side in self._sides)
        cells = flow.cells(len(self.splits), max(least_width, flow.width / 3))
        for number, (cell, split) in enumerate(zip(cells, self.splits, strict=True)):
            back = partial(self._paint_card, number=number)
            with cell.card(back) as card, card.beside(_TAG + 4, _TAG + 4) as (tag, text):
                ink = _ink(flow.canvas, split)
                paint_tag(flow.canvas, tag, str(number + 1), ink)
                text.text(f"{words.NAMES[number]}: {split.outcome}", Style.BOLD)
                text.text(split.why)
                text.text(words.times(yours, theirs, self._name, number), Style.SMALL)
        flow.note("A number on a map marks the longest wait in that quarter.", Align.CENTRE)

    def _paint_card(self, canvas: Canvas, rect: Rect, number: int) -> None:
        choose = partial(setattr, self, "stretch", number)
        widgets.blank_button(canvas, rect, Button(f"stretch {number + 1}", choose))
        if number == self.stretch:
            canvas.outline(rect, canvas.colours.accent, 2)


def open_comparison(services: Services, rivalry: Rivalry, rival: ScoreRow | None = None) -> None:
    services.stack.push(Comparison(services, rivalry, rival or rivalry.nearest))


def compare_button(services: Services, rivalry: Rivalry) -> Button:
    tip = f"Your route beside that of {rivalry.name_of(rivalry.nearest)}, or of another rival."
    return Button("Compare", partial(open_comparison, services, rivalry), tip, "icon/steps")


def _ink(canvas: Canvas, split: words.Split) -> Colour:
    colours = canvas.colours
    return colours.text if not split.lost else colours.danger if split.lost > 0 else colours.good
