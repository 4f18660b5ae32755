"""The scores screen: the tabs of all modes, and whose table they show."""

from collections.abc import Sequence
from functools import partial

from xtmines.app.modes import MODES
from xtmines.core.text import counted, plain
from xtmines.modes.mode import Mode
from xtmines.platform.input import KeyPress
from xtmines.store.disk.folders import ScoreFolder, can_share, named_score_folder, score_folder
from xtmines.store.scores.joining import bring_earlier_games
from xtmines.store.scores.rows import Row
from xtmines.store.scores.standings import Standings, read_standings
from xtmines.store.scores.tables import record_of
from xtmines.store.scores.waiting import deliver_waiting
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.replay.viewer import open_replay
from xtmines.ui.score_tabs import Page, Tab, TableTab
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import PAGE_KEYS, Line, paint_remark
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.timers import Timer
from xtmines.ui.toolkit.widgets import Button

_TWO_LINES = 34
_TABLE_BUTTON_WIDTH = 100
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
        self.reload()

    @property
    def _tab(self) -> Tab:
        return self._tabs[self.table or next(iter(self._tabs))]

    def reload(self) -> None:
        """Reading needs no lock, so it comes first: a held lock keeps nobody from the table."""
        self._read()
        self._deliver()

    def _read(self) -> None:
        chosen, own = self._services.preferences.given_scores, self._shows_own

        def read() -> Standings:
            standings = read_standings(chosen, self._day, own=own)
            for tab in self._tabs.values():
                tab.read(standings)
            return standings

        self._services.worker.submit(read, self._on_read, partial(setattr, self, "_failure"))

    def _on_read(self, standings: Standings) -> None:
        self._standings = standings
        played = (tab for tab in self._tabs.values() if tab.is_played(standings))
        self._show(self.table or next(played, self._tab).name)
        key = f"bringing_offered_{standings.folder.path}"
        is_new = key not in self._services.preferences.memory
        if standings.earlier_games and is_new and self.stack.top is self:
            self._services.preferences.remember(**{key: "yes"})
            self._offer_to_bring(standings)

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
            self.on_top()

    def on_top(self) -> None:
        if self._delays:
            self._retry = self._services.timers.after(_RETRY_INTERVAL, self._deliver)

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()

    on_covered = on_removed = _stop_retrying

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name in PAGE_KEYS:
            tabs = list(self._tabs)
            self._show(tabs[(tabs.index(self._tab.name) + PAGE_KEYS[press.name]) % len(tabs)])
        elif action == "scores":
            self.close()
        else:
            return False
        return True

    def _line(self, folder: ScoreFolder, row: Row, cells: Sequence[str]) -> Line:
        watch = partial(open_replay, self._services, partial(record_of, folder, row))
        return Line(f"entry {row.id}", cells, watch, stands_out=row.id == self._highlight)

    def _race(self, standings: Standings, row: Row) -> Action | None:
        race = self._services.games[self._games[self._tab.name]].race
        if race is None or standings.secret & {row.table, row.id}:
            return None
        return partial(race, self._services, partial(record_of, standings.folder, row), None)

    def paint(self, canvas: Canvas) -> None:
        standings, tab = self._standings, self._tab
        room = widgets.page(
            canvas, tab.title, [*self._buttons, *tab.buttons(standings, self._read)]
        )
        if self.news:
            place, room = room.moved(0, -6).cut_top(_TWO_LINES + 3, 4)
            room = room._replace(height=room.height + 6)
            canvas.paragraph(self.news, place, align=Align.CENTRE)
        tabs, room = room.cut_top(30, 6)
        widgets.button_row(canvas, tabs, list(map(self._tab_button, self._tabs.values())))
        if standings:
            footer, room = room.cut_bottom(_TWO_LINES, 4)
            self._paint_page(canvas, room, standings)
            for button in self._table_buttons(standings):
                place, footer = footer.cut_right(_TABLE_BUTTON_WIDTH, 6)
                widgets.button(canvas, place.inset(0, 3), button)
            self._paint_footer(canvas, footer, standings)
        else:
            paint_remark(canvas, room, told(self._failure) or "Reading the tables…", "icon/clock")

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

    def _tab_button(self, tab: Tab) -> Button:
        show = partial(self._show, tab.name)
        return Button(tab.label, show, icon=tab.icon, is_on=tab.name == self.table)

    def _paint_page(self, canvas: Canvas, rect: Rect, standings: Standings) -> None:
        if trouble := self._tab.trouble(standings):
            paint_remark(canvas, rect, told(trouble), "tile/bomb-mark")
            return
        line, race = partial(self._line, standings.folder), partial(self._race, standings)
        self._tab.paint(canvas, rect, Page(standings, line, race))

    def _paint_footer(self, canvas: Canvas, rect: Rect, standings: Standings) -> None:
        if trouble := next(iter(self._delays), self._tab.warning(standings)):
            widgets.well(canvas, rect, canvas.colours.warning)
            icon, words = rect.inset(4, 1).cut_left(24, 6)
            canvas.icon("tile/bomb-mark", icon.centre, 1.25)
            canvas.paragraph(told(trouble), words, Style.SMALL, may_shorten=True)
            return
        above, below = rect.rows(2)
        is_named = named_score_folder(self._services.preferences.given_scores) is not None
        advice, whose = self._tab.advice(standings), _whose(standings, is_named=is_named)
        dim = canvas.colours.text_dim
        canvas.text(advice, above, Style.SMALL, align=Align.CENTRE, may_shorten=True)
        if self._tab.shows_a_table:
            canvas.text(whose, below, Style.SMALL, dim, Align.CENTRE, may_shorten=True)


def _tabs_of(mode: Mode, services: Services) -> Sequence[Tab]:
    return mode.make_tabs(services) if mode.make_tabs else list(map(TableTab, mode.load_tables()))


def _whose(standings: Standings, *, is_named: bool) -> str:
    folder = standings.folder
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
