"""The dialog in which a ghost is chosen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from xtmines.core.layout import Layout
from xtmines.modes.campaign.files.rivals import Rival, rival_in_file
from xtmines.modes.campaign.screens.race.words import outcome_of
from xtmines.platform.input import KeyPress
from xtmines.store.records.stakes import Stakes
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.listing import PAGE_KEYS, Column, Line, flow_listing, paint_listing
from xtmines.ui.toolkit.widgets import Button

_COLUMNS = (Column("Name", 170), Column("Result", 150), Column("Date", 96), Column("From", 104))
_NARROW_COLUMNS = (*_COLUMNS[:2], *(column._replace(below="{}") for column in _COLUMNS[2:]))
_LINES_A_PAGE = 10
_LINE = 28
_NONE_YET = (
    "No earlier game of this field is here yet. Finish it once and you can race yourself, "
    "or open a replay that a friend has sent."
)


class RivalChoice(Screen):
    """Lists the earlier games of a field, quickest first, and takes a friend's file."""

    is_overlay = True

    def __init__(
        self,
        services: Services,
        read_stakes: Callable[[], Stakes],
        layout: Layout,
        rivals: list[Rival],
        present: Rival | None,
        run: Callable[[Rival | None], object],
    ) -> None:
        self._services = services
        self._read_stakes = read_stakes
        self._layout = layout
        is_unlisted = present and all(rival.id != present.id for rival in rivals)
        known = [present, *rivals] if present and is_unlisted else rivals
        self._runs = [(rival, found) for rival in known if (found := rival.run_on(layout))]
        self._present = present
        self._run = run
        self._first = 0
        #: As last painted. The compact layout scrolls instead.
        self._is_paged = False

    def _choose(self, rival: Rival | None) -> None:
        self.close()
        self._run(rival)

    def _turn(self, pages: int) -> None:
        pages += self._first // _LINES_A_PAGE
        self._first = pages % -(-max(1, len(self._runs)) // _LINES_A_PAGE) * _LINES_A_PAGE

    def on_key(self, press: KeyPress, action: str) -> bool:
        if is_turned := self._is_paged and press.name in PAGE_KEYS:
            self._turn(PAGE_KEYS[press.name])
        return is_turned

    def _ask_for_file(self) -> None:
        def use(path: Path) -> None:
            take = self.stack.unless_moved_on(self._choose)
            self._services.worker.submit(
                lambda: rival_in_file(path, self._layout, self._read_stakes()), take, prompt.refuse
            )

        text = "A replay that was played on this field."
        prompt = FilePrompt(
            self._services.desktop, self._services.sounds, "A friend's ghost", text, use
        )
        self.stack.push(prompt)

    def paint(self, canvas: Canvas) -> None:
        self._is_paged = not canvas.is_compact and len(self._runs) > _LINES_A_PAGE
        buttons = [Button("Open a friend's file", self._ask_for_file)]
        buttons += [Button("More", partial(self._turn, 1), "[PgDn]")] * self._is_paged
        buttons += [Button("No ghost", partial(self._choose, None))] * bool(self._present)
        buttons.append(Button("Cancel", self.close))
        with scrolling.dialog(canvas, "Race a ghost", 640, buttons) as flow:
            if self._runs:
                self._list_rivals(flow)
            else:
                flow.text(_NONE_YET, align=Align.CENTRE)

    def _list_rivals(self, flow: Flow) -> None:
        canvas, places = flow.canvas, min(len(self._runs), _LINES_A_PAGE)
        flow.text(
            "Choose a game. Its ghost runs beside you, on the same clock.", align=Align.CENTRE
        )
        lines = [
            Line(
                f"ghost {number}",
                (rival.name or "No name", outcome_of(run), rival.date, rival.source),
                partial(self._choose, rival),
                stands_out=bool(self._present and self._present.id == rival.id),
            )
            for number, (rival, run) in enumerate(self._runs, 1)
        ]
        if canvas.is_compact:
            flow_listing(flow, _NARROW_COLUMNS if canvas.is_narrow else _COLUMNS, lines)
        else:
            rect = flow.take(_LINE * (places + 1)).inset(1, 0)
            paint_listing(canvas, rect, _COLUMNS, lines[self._first :][:places], places)
