"""The scores screen: the tables, Sweep's best times and the player's career."""

from collections.abc import Sequence
from functools import partial

from xtmines.app.menus.career import paint_career
from xtmines.app.menus.score_table import paint_score_table
from xtmines.app.menus.standings import CAREER, Standings, career_page, read_standings
from xtmines.core.text import counted, plain
from xtmines.modes.campaign.files.daily import DAILY_RULES
from xtmines.modes.campaign.rules.editions import EDITIONS, edition_after
from xtmines.modes.campaign.rules.mission import MISSION_RULES
from xtmines.modes.sweep.screens.best_times import paint_best_times
from xtmines.platform.input import KeyPress
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, can_share, named_score_folder, score_folder
from xtmines.store.scores.cells import WAITING_NOTE
from xtmines.store.scores.joining import bring_earlier_games
from xtmines.store.scores.removing import clear_own_times
from xtmines.store.scores.rows import (
    BOTS,
    DAILY,
    DAY_TABLES,
    MISSION,
    SWEEP,
    Row,
    ScoreRow,
)
from xtmines.store.scores.tables import record_of
from xtmines.store.scores.waiting import deliver_waiting
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.replay.viewer import open_replay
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

_EDITIONS = {edition.table: edition for edition in EDITIONS}
_TABS = {
    **{table: edition.icon for table, edition in _EDITIONS.items()},
    MISSION: "icon/calendar",
    DAILY: "icon/daily",
    SWEEP: "tile/flag",
    CAREER: "icon/boot",
    BOTS: "icon/gear",
}
#: The tabs that have a page for each edition, and those that choose which of the pages it is.
_BY_EDITION = (CAREER, BOTS)
_LEADS_TO = {**_EDITIONS, MISSION: MISSION_RULES}
_WHEN_EMPTY = {
    **{
        table: f"Nobody has placed yet. {edition.least_feat}, and the first place is yours."
        for table, edition in _EDITIONS.items()
    },
    MISSION: "Nobody has crossed this day's field.",
    DAILY: "Nobody has placed today.",
    BOTS: "No bot has placed yet. This table is for programs that play the game.",
}
_TWO_LINES = 34
_TABLE_BUTTON_WIDTH = 100
_LONGEST_PATH = 400
#: Seconds between tries for a score that is waiting.
_RETRY_INTERVAL = 5.0


class ScoresScreen(Screen):
    """A tab for each table, and one for the career."""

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

        With no `table`, it opens on the edition that has been played. The tables of a day are
        today's, or those of `day`.
        """
        self._services = services
        self.table = table
        self._edition = _LEADS_TO.get(table, DAILY_RULES) if table else EDITIONS[0]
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

    def reload(self) -> None:
        """Reading needs no lock, so it comes first: a held lock keeps nobody from the table."""
        self._read()
        self._deliver()

    def _read(self) -> None:
        chosen = self._services.preferences.given_scores
        self._services.worker.submit(
            partial(read_standings, chosen, self._day, own=self._shows_own),
            self._on_read,
            partial(setattr, self, "_failure"),
        )

    def _on_read(self, standings: Standings) -> None:
        self._standings = standings
        self._show(self.table or standings.first_table)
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
        if table != self.table and table in _LEADS_TO:
            self._edition = _LEADS_TO[table]
        self.table = table

    def _switch_edition(self) -> None:
        self._edition = edition_after(self._edition)

    @property
    def _page(self) -> str:
        pages = {CAREER: career_page(self._edition.career), BOTS: self._edition.bots_table}
        return pages.get(self.table, self.table)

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
            tabs = list(_TABS)
            self._show(
                tabs[(tabs.index(self.table or tabs[0]) + PAGE_KEYS[press.name]) % len(tabs)]
            )
        elif action == "scores":
            self.close()
        else:
            return False
        return True

    def _line(self, folder: ScoreFolder, row: Row, cells: Sequence[str]) -> Line:
        watch = partial(open_replay, self._services, partial(record_of, folder, row))
        return Line(f"entry {row.id}", cells, watch, stands_out=row.id == self._highlight)

    def _race(self, standings: Standings, row: ScoreRow) -> Action | None:
        race = self._services.games["campaign"].race
        if race is None or standings.secret & {row.table, row.id}:
            return None
        return partial(race, self._services, partial(record_of, standings.folder, row), None)

    def _open_chart(self) -> None:
        from xtmines.modes.sweep.screens.chart import ChartScreen

        self.stack.push(ChartScreen(self._services))

    def _ask_to_clear(self, folder: ScoreFolder) -> None:
        def clear() -> None:
            self._services.worker.submit(partial(clear_own_times, folder), must_finish=True)
            self._read()

        text = "Your own best times are forgotten, but your chart stays. Other players keep theirs."
        answers = [Button("Keep them", nothing), Button("Clear", clear)]
        self.stack.push(Question("Clear your scores?", text, answers))

    def paint(self, canvas: Canvas) -> None:
        standings, buttons = self._standings, self._buttons
        if standings and self.table == SWEEP:
            clear = partial(self._ask_to_clear, standings.folder)
            buttons = [
                *buttons,
                Button("Chart", self._open_chart, "Your times and 3BV/s, game by game."),
                Button("Clear scores", clear, "Forget your own best times."),
            ]
        title = "Scores"
        if self.table in _BY_EDITION:
            title = f"{self.table.title()}: {self._edition.in_a_sentence}"
            other = f"Show {edition_after(self._edition).in_a_sentence}"
            buttons = [*buttons, Button(other, self._switch_edition, name="edition")]
        room = widgets.page(canvas, title, buttons)
        if self.news:
            place, room = room.moved(0, -6).cut_top(_TWO_LINES + 3, 4)
            room = room._replace(height=room.height + 6)
            canvas.paragraph(self.news, place, align=Align.CENTRE)
        tabs, room = room.cut_top(30, 6)
        widgets.button_row(canvas, tabs, [self._tab(table) for table in _TABS])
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
        if self.table == CAREER or not standings.has_two_tables:
            return []
        label, tip = "My table", "All your own scores, whichever table they went to."
        if self._shows_own:
            label, tip = "Everyone's", "The table that your scores go to."
        buttons = [Button(label, self._switch_table, tip, name="whose")]
        if standings.earlier_games:
            offer = partial(self._offer_to_bring, standings)
            buttons.append(Button("Bring mine", offer, "Add your earlier scores to this table."))
        return buttons

    def _tab(self, table: str) -> Button:
        label = _EDITIONS[table].label if table in _EDITIONS else table.title()
        return Button(
            label, partial(self._show, table), icon=_TABS[table], is_on=table == self.table
        )

    def _paint_page(self, canvas: Canvas, rect: Rect, standings: Standings) -> None:
        line_of = partial(self._line, standings.folder)
        if trouble := standings.troubles.get(self._page):
            paint_remark(canvas, rect, told(trouble), "tile/bomb-mark")
        elif self.table == CAREER:
            paint_career(canvas, rect, standings, self._edition)
        elif self.table == SWEEP:
            paint_best_times(canvas, rect, standings, line_of)
        elif entries := standings.scores[self._page]:
            race_of = partial(self._race, standings)
            paint_score_table(canvas, rect, entries, standings.waiting, line_of, race_of)
        else:
            is_open = self.table == DAILY and standings.may_play_daily
            invitation = " The daily campaign waits under More games." * is_open
            paint_remark(canvas, rect, _WHEN_EMPTY[self.table] + invitation, _TABS[self.table])

    def _paint_footer(self, canvas: Canvas, rect: Rect, standings: Standings) -> None:
        career_trouble = self.table == SWEEP and standings.troubles.get(career_page())
        if trouble := next(iter(self._delays), career_trouble):
            widgets.well(canvas, rect, canvas.colours.warning)
            icon, words = rect.inset(4, 1).cut_left(24, 6)
            canvas.icon("tile/bomb-mark", icon.centre, 1.25)
            canvas.paragraph(told(trouble), words, Style.SMALL, may_shorten=True)
            return
        above, below = rect.rows(2)
        is_named = named_score_folder(self._services.preferences.given_scores) is not None
        advice, whose = self._advice(standings), _whose(standings, is_named=is_named)
        dim = canvas.colours.text_dim
        canvas.text(advice, above, Style.SMALL, align=Align.CENTRE, may_shorten=True)
        if self.table != CAREER:
            canvas.text(whose, below, Style.SMALL, dim, Align.CENTRE, may_shorten=True)

    def _advice(self, standings: Standings) -> str:
        if self.table == CAREER:
            return "Practice counts among games, crossings and deaths, but wins no best or medal."
        edition = _EDITIONS.get(self.table)
        best = standings.careers[edition.career].best_score if edition else 0
        when = "Today is" if standings.day == today() else "This is the table of"
        rows = standings.rows(self._page)
        if any(row.id in standings.waiting for row in rows):
            return WAITING_NOTE
        facts = (
            f"Your own best is {best}." if best else "",
            f"{when} {standings.day}." if self.table in DAY_TABLES else "",
            "Choose an entry to watch its game." if rows else "",
        )
        return " ".join(filter(None, facts))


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
