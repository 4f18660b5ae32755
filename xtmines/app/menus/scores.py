"""The scores screen: the tabs of all modes, and whose table they show."""

from collections.abc import Sequence
from functools import partial

from xtmines.app.modes import MODES
from xtmines.core.offers import OFFERS
from xtmines.core.text import counted, plain
from xtmines.modes.mode import Mode
from xtmines.platform.input import KeyPress
from xtmines.store.disk.folders import can_share, named_score_folder, score_folder
from xtmines.store.scores.joining import bring_earlier_games
from xtmines.store.scores.standings import Standings, read_standings
from xtmines.store.scores.waiting import deliver_waiting
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.replay.viewer import open_replay
from xtmines.ui.score_tabs import Page, Tab, TableTab, flow_remark
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import PAGE_KEYS, paint_remark
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.timers import Timer
from xtmines.ui.toolkit.widgets import Button

_TWO_LINES = 34
_TABLE_BUTTON_WIDTH = 100
#: What a table needs below tabs that stay in view.
_LEAST_ROOM = 200
_LONGEST_PATH = 400
#: Seconds between tries for a score that is waiting.
_RETRY_INTERVAL = 5.0


class ScoresScreen(Screen):
    """The modes' tabs, over one reading of the tables."""

    def __init__(
        self,
        services: Services,
        table: str = "",
        *,
        highlight: str = "",
        day: str = "",
        news: str = "",
        back: str = "Back",
        buttons: Sequence[Button] = (),
    ) -> None:
        """`highlight` is a match's id, `news` up to two lines, and `buttons` follow `back`.

        With no `table`, it opens on the first tab that has been played. The tables of a day are
        today's, or those of `day`.
        """
        self._services = services
        made = [(tab, mode.name) for mode in MODES for tab in _tabs_of(mode, services)]
        made.sort(key=lambda pair: pair[0].is_last)
        self._tabs = {tab.name: tab for tab, _ in made}
        #: By tab.
        self._games = {tab.name: game for tab, game in made}
        #: The name of the tab that shows.
        self.table = table
        self._tab.on_chosen()
        self.news = news
        self._highlight, self._day = highlight, day
        self._buttons = [Button(back, self.close), *buttons]
        self.focus = next((button.label for button in buttons if button.is_primary), "")
        self._standings: Standings | None = None
        self._shows_own = False
        self._failure = ""
        #: Why a score has not gone in yet.
        self._delays: list[str] = []
        self._is_delivering = False
        self._retry: Timer | None = None
        self._is_reading_more = False
        #: The tabs that have had something to show. They stay, so that none moves from its place.
        self._offered = {table} - {""}
        self._has_been_covered = False
        self.reload()

    @property
    def _tab(self) -> Tab:
        return self._tabs[self.table or next(iter(self._tabs))]

    def reload(self) -> None:
        """Reading needs no lock, so it comes first: a held lock keeps nobody from the table."""
        self._read()
        self._deliver()

    def _read(self) -> None:
        chosen, own, day = self._services.preferences.given_scores, self._shows_own, self._day

        def read() -> Standings:
            standings = read_standings(chosen, day, own=own)
            for tab in self._tabs.values():
                tab.read(standings)
            return standings

        self._services.worker.submit(read, self._on_read, partial(setattr, self, "_failure"))

    def _on_read(self, standings: Standings) -> None:
        self._standings = standings
        tabs = [tab for tab in self._tabs.values() if not tab.is_empty(standings)]
        self._show(self.table or self._first_tab(standings, tabs).name)
        self._offered |= {self.table, *(tab.name for tab in tabs)}
        key = f"bringing_offered_{standings.folder.path}"
        is_new = key not in self._services.preferences.memory
        if standings.earlier_games and is_new and self.stack.top is self:
            self._services.preferences.remember(**{key: "yes"})
            self._offer_to_bring(standings)

    def _first_tab(self, standings: Standings, filled: Sequence[Tab]) -> Tab:
        """A table with something in it comes before one that has only been played for."""
        tabs = [tab for tab in self._tabs.values() if tab.shows_a_table]
        return min(tabs, key=lambda tab: (tab not in filled, not tab.is_played(standings)))

    def _offer_to_bring(self, standings: Standings) -> None:
        def bring() -> None:
            work = partial(bring_earlier_games, standings.folder)
            self._services.worker.submit(work, must_finish=True)
            self._read()

        scores = counted(standings.earlier_games, "score")
        text = (
            f"You have joined a shared table. Your own has {scores}"
            " from before. If you bring them, everyone here can see and watch those that place."
            " They stay under My table either way."
        )
        answers = [Button("Not now", nothing), Button("Bring them", bring, is_primary=True)]
        self.stack.push(Question("Bring your earlier scores?", text, answers))

    def _switch_table(self) -> None:
        self._shows_own = not self._shows_own
        self._read()

    def _show(self, table: str) -> None:
        if table != self.table:
            self.table = table
            self._tab.on_chosen()
        self._read_more()

    def _go_to_day(self, day: str) -> None:
        self._day, self._highlight = day, ""
        self._read()

    def _read_more(self) -> None:
        """A piece at a time, so that the worker is soon free for whatever the player asks."""
        if self._is_reading_more or not self._standings or self.stack.top is not self:
            return

        def go_on(_: object) -> None:
            self._is_reading_more = False
            self._read_more()

        if work := self._tab.more_to_read(self._standings):
            self._is_reading_more = True
            self._services.worker.submit(work, go_on, go_on)

    def _deliver(self) -> None:
        if not self._is_delivering:
            self._is_delivering = True
            chosen = self._services.preferences.given_scores
            self._services.worker.submit(
                lambda: deliver_waiting(score_folder(chosen)),
                self._on_delivered,
                lambda trouble: self._on_delivered([trouble]),
            )

    def _on_delivered(self, delays: list[str]) -> None:
        self._is_delivering, self._delays = False, delays
        self._stop_retrying()
        if self in self.stack.screens:
            self._read()
        if delays and self.stack.top is self:
            self._retry_soon()

    def on_top(self) -> None:
        if self._has_been_covered:  # A friend may have been added, or an attempt spent.
            self._read()
        self._retry_soon()

    def on_covered(self) -> None:
        self._has_been_covered = True
        self._stop_retrying()

    def _retry_soon(self) -> None:
        if self._delays:
            self._retry = self._services.timers.after(_RETRY_INTERVAL, self._deliver)

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()

    on_removed = _stop_retrying

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name in PAGE_KEYS:
            tabs = [name for name in self._tabs if name in {*self._offered, self._tab.name}]
            self._show(tabs[(tabs.index(self._tab.name) + PAGE_KEYS[press.name]) % len(tabs)])
        elif action == "scores":
            self.close()
        else:
            return False
        return True

    def _page(self, standings: Standings) -> Page:
        services = self._services
        race = services.games[self._games[self._tab.name]].race
        watch = partial(open_replay, services)
        begin_race = (lambda fetch: race(services, fetch, None)) if race else None
        return Page(standings, self._highlight, watch, begin_race, self._go_to_day)

    def paint(self, canvas: Canvas) -> None:
        tab = self._tab
        own = tab.buttons(self._standings, self._read)
        room = widgets.page(canvas, tab.title, [*self._buttons, *own])
        (self._paint_compact if canvas.is_compact else self._paint_regular)(canvas, room)

    def _paint_regular(self, canvas: Canvas, room: Rect) -> None:
        if self.news:
            place, room = room.moved(0, -6).cut_top(_TWO_LINES + 3, 4)
            room = room._replace(height=room.height + 6)
            canvas.paragraph(self.news, place, align=Align.CENTRE)
        row, room = room.cut_top(30, 6)
        if tabs := self._tab_buttons(has_icons=True):
            widgets.button_row(canvas, row.centred(min(row.width, 170 * len(tabs)), 30), tabs)
        if not (standings := self._standings):
            paint_remark(canvas, room, self._remark, "icon/clock")
            return
        footer, room = room.cut_bottom(_TWO_LINES, 4)
        if trouble := self._tab.trouble(standings):
            paint_remark(canvas, room, told(trouble), "tile/bomb-mark")
        else:
            self._tab.paint(canvas, room, self._page(standings))
        for button in self._table_buttons(standings):
            place, footer = footer.cut_right(_TABLE_BUTTON_WIDTH, 6)
            widgets.button(canvas, place.inset(0, 3), button)
        self._paint_footer(canvas, footer, standings)

    def _paint_compact(self, canvas: Canvas, room: Rect) -> None:
        """All scrolls but the tabs, and they too where the table would have no room."""
        standings, tab = self._standings, self._tab
        tabs = self._tab_buttons(has_icons=not canvas.is_narrow)
        if tabs and room.height - widgets.row_height(canvas, room.width, tabs) > _LEAST_ROOM:
            room, tabs = widgets.tabs(canvas, room, tabs), []
        start = "" if self.news else f"entry {self._highlight}"
        with scrolling.pane(canvas, room, f"{tab.name} {bool(standings)}", start) as flow:
            flow.text(self.news, align=Align.CENTRE)
            if tabs:
                flow.buttons(tabs)
            if not standings:
                flow_remark(flow, self._remark, "icon/clock")
                return
            if warning := self._warning(standings):
                with flow.card(partial(widgets.well, edge=canvas.colours.warning)) as card:
                    card.text(told(warning))
            if trouble := tab.trouble(standings):
                flow_remark(flow, told(trouble), "tile/bomb-mark")
            else:
                tab.flow(flow, self._page(standings))
            flow.text(tab.advice(standings), align=Align.CENTRE)
            flow.note(self._whose(standings), Align.CENTRE)
            if buttons := self._table_buttons(standings):
                flow.buttons(buttons)

    @property
    def _remark(self) -> str:
        return told(self._failure) or "Reading the tables…"

    def _warning(self, standings: Standings) -> str:
        return next(iter(self._delays), self._tab.warning(standings))

    def _whose(self, standings: Standings) -> str:
        is_named = named_score_folder(self._services.preferences.given_scores) is not None
        return _whose(standings, is_named=is_named) if self._tab.shows_a_table else ""

    def _table_buttons(self, standings: Standings) -> list[Button]:
        if not (self._tab.shows_a_table and standings.has_two_tables):
            return []
        label, tip = "My table", "All your own scores, whichever table they went to."
        if self._shows_own:
            label, tip = "Everyone's", "The table that your scores go to."
        buttons = [Button(label, self._switch_table, tip, name="whose")]
        if standings.earlier_games:
            offer = partial(self._offer_to_bring, standings)
            buttons.append(Button("Bring mine", offer, "Add your earlier scores to this table."))
        return buttons

    def _tab_buttons(self, *, has_icons: bool) -> list[Button]:
        return [
            Button(
                tab.label,
                partial(self._show, name),
                "",
                tab.icon * has_icons,
                "",
                name == self.table,
            )
            for name, tab in self._tabs.items()
            if name in self._offered and self._standings
        ]

    def _paint_footer(self, canvas: Canvas, rect: Rect, standings: Standings) -> None:
        if trouble := self._warning(standings):
            widgets.well(canvas, rect, canvas.colours.warning)
            icon, words = rect.inset(4, 1).cut_left(24, 6)
            canvas.icon("tile/bomb-mark", icon.centre, 1.25)
            canvas.paragraph(told(trouble), words, Style.SMALL, may_shorten=True)
            return
        above, below = rect.rows(2)
        advice, whose = self._tab.advice(standings), self._whose(standings)
        dim = canvas.colours.text_dim
        canvas.text(advice, above, Style.SMALL, align=Align.CENTRE, may_shorten=True)
        if whose:
            canvas.text(whose, below, Style.SMALL, dim, Align.CENTRE, may_shorten=True)


def _tabs_of(mode: Mode, services: Services) -> Sequence[Tab]:
    return mode.make_tabs(services) if mode.make_tabs else list(map(TableTab, mode.load_tables()))


def _whose(standings: Standings, *, is_named: bool) -> str:
    folder = standings.folder
    if not OFFERS.folders:
        return ""
    if folder != standings.in_use:
        return "This table is your own."
    if standings.is_shared:
        path = plain(str(folder.path), _LONGEST_PATH)
        return f"This table is shared. It is kept in {path}"
    if is_named:
        return f"This table is kept in {plain(str(folder.path), _LONGEST_PATH)}"
    if can_share():
        return (
            "This table is your own. Whoever looks after this computer can set up one table "
            "for everyone who logs in to it."
        )
    return "This table is your own."
