"""The end of a game of one field: its medal, its figures and, for a mission, the streak."""

from collections.abc import Sequence
from functools import partial

from xtmines.core.text import counted
from xtmines.modes.campaign.files.missions import (
    MissionLog,
    named_day,
    read_log,
    result_of,
    result_text,
)
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import days_after, mission_day, mission_rank
from xtmines.modes.campaign.screens.debrief.opening import debrief_button, open_debrief
from xtmines.modes.campaign.screens.field.readouts import progress
from xtmines.modes.campaign.screens.mission import calendar
from xtmines.modes.campaign.screens.results.final_table import placing
from xtmines.modes.campaign.screens.results.medal import MedalView
from xtmines.platform.input import KeyPress
from xtmines.store.scores.results import Receipt
from xtmines.store.scores.rows import MISSION
from xtmines.ui.dialogs import FRAME_HEIGHT, with_name
from xtmines.ui.panel.status import Readout, paint_readouts
from xtmines.ui.play.play import Play
from xtmines.ui.play.sharing import Copier, code_button
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

#: From the top: the field's name, the medal and the figures.
_HEIGHTS = (20, 84, 44)
_LINE = 17
_STREAK_HEIGHT = 96
_GAP = 10


def show_report(
    services: Services, play: Play[Campaign], ways_on: Sequence[Button], race: str
) -> None:
    """A game that may place asks for the player's name first. `race` says who won one."""

    def show() -> None:
        services.stack.push(Report(services, play, ways_on, race))

    game = play.game
    if game.score and not game.setup.is_practice:
        news = f"Mission accomplished, with {counted(game.score, 'point')}."
        with_name(services.stack, services.preferences, show, news)
    else:
        show()


class Report(Screen):
    """The dialog that submits a single field, and tells how it went."""

    is_overlay = True

    def __init__(
        self, services: Services, play: Play[Campaign], ways_on: Sequence[Button], race: str
    ) -> None:
        self._services = services
        self._match, self._game = play.match, play.game
        self._medal = MedalView(services.worker, play.match)
        self._ways_on = ways_on
        self._day = mission_day(play.game.setup)
        self._counts = bool(self._day) and not play.game.setup.is_practice
        self._result = result_of(play.game)
        terms = [
            line for tally in play.game.tallies for line in tally.itemised() if line[1] != "+0"
        ]
        #: How the points add up, two terms to a row.
        self._sums = [terms[at : at + 2] for at in range(0, len(terms), 2)]
        #: Only practice has a race, and only a game that counts has a place.
        self._placing = race
        self._open_debrief = partial(open_debrief, services, play.match.record)
        self._log: MissionLog | None = None
        self._copier = Copier(services.desktop)
        self._began = services.timers.now
        self.focus = "copy"
        if play.game.tallies:
            services.sounds.play("promotion")
        if play.autosave:
            play.autosave.submit(self._on_entered)

    def _on_entered(self, receipt: Receipt) -> None:
        if self._counts and self._game.score:
            self._placing = placing(self._game, receipt)
        if self._counts:
            self._services.worker.submit(read_log, self._show_log)

    def _show_log(self, log: MissionLog) -> None:
        log.results.setdefault(self._day, self._result)  # A full disk has not taken it yet.
        self._log = log

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action == "debrief":
            self._open_debrief()
        return action == "debrief"

    @property
    def _title(self) -> str:
        if self._game.tallies:
            return "Mission accomplished" if self._counts else "Field crossed"
        return "Mission failed" if self._counts else "Not crossed"

    def paint(self, canvas: Canvas) -> None:
        heights = [
            *_HEIGHTS,
            _LINE * len(self._sums) + 24,
            *[_STREAK_HEIGHT] * self._counts,
            BUTTON_HEIGHT,
            BUTTON_HEIGHT,
        ]
        height = FRAME_HEIGHT + sum(heights) + _GAP * (len(heights) - 1)
        canvas.notice_area = None  # Under the field, a notice would cover the buttons.
        room = widgets.dialog(canvas, self._title, 620, height)
        name, medal, figures, words, *streak, above, below = room.rows(heights, _GAP)
        game, rank, dim = self._game, self._game.level.rank, canvas.colours.text_dim
        facts = (
            self._day and named_day(self._day),
            rank.battle or game.rules.title,
            f"as {rank.name}",
        )
        canvas.text(", ".join(filter(None, facts)), name, colour=dim, align=Align.CENTRE)
        self._paint_verdict(canvas, medal)
        time = Readout("Time", self._result.time, "icon/clock")
        points = Readout("Points", str(game.score), "icon/score")
        paint_readouts(canvas, figures, [time, *progress(game), points])
        place, terms = words.cut_bottom(20)
        self._paint_sum(canvas, terms.cut_top(_LINE * len(self._sums))[0])
        canvas.text(self._placing, place, Style.BOLD, align=Align.CENTRE)
        if streak and self._log:
            self._paint_streak(canvas, streak[0], self._log)
        widgets.button_row(canvas, above, self._ways_to_share())
        study = Button("Study the field", self.close, "See the bombs and any wrong marks. [Esc]")
        widgets.button_row(canvas, below, [study, *self._ways_on])

    def _paint_verdict(self, canvas: Canvas, rect: Rect) -> None:
        game, result = self._game, self._result
        widgets.well(canvas, rect)
        rect = rect.inset(14, 8)
        if game.tallies and game.rules.has_medals:
            is_still = self._services.preferences.settings.reduced_motion
            self._medal.paint(canvas, rect, None if is_still else canvas.now - self._began)
            return
        icon, words = rect.cut_left(rect.height, 14)
        canvas.icon(f"man/{game.rank_name}/cheer" if game.tallies else "icon/skull", icon.centre, 4)
        above, below = words.rows(2)
        verdict, text = result.verdict, "Study the field to see what the numbers said."
        if game.tallies:
            verdict, text = "At the flag", "Pass the code on, and see who is quicker."
        elif self._counts:
            text = "The day still counts for your streak."
        canvas.heading(verdict, above, 3, align=Align.LEFT)
        canvas.text(text, below)

    def _paint_sum(self, canvas: Canvas, rect: Rect) -> None:
        for row, pair in zip(rect.inset(8, 0).rows(len(self._sums)), self._sums, strict=True):
            for place, (words, figure) in zip(row.columns(2, 28), pair, strict=False):
                canvas.text(words, place, Style.SMALL, canvas.colours.text_dim)
                canvas.text(figure, place, Style.SMALL, align=Align.RIGHT)

    def _paint_streak(self, canvas: Canvas, rect: Rect, log: MissionLog) -> None:
        week, words = rect.inset(0, 10).cut_left(364, 16)
        calendar.paint_week(canvas, week, log, self._day)
        streak, coming = words.moved(0, 9).centred(words.width, 52).rows(2)
        canvas.heading(calendar.streak_words(log), streak)
        day = log.today if self._day < log.today else days_after(self._day, 1)
        text = f"{'Open now' if day == log.today else 'Tomorrow'}: {mission_rank(day).battle}"
        canvas.text(text, coming, align=Align.CENTRE)

    def _ways_to_share(self) -> list[Button]:
        services, day = self._services, self._day
        first = code_button(services, self._match)
        if self._counts:
            streak = self._log.streak_on(day) if self._log else 0
            first = self._copier.result_button(result_text(self._result, streak))
        table = partial(services.navigator.open_scores, MISSION, self._match.id, day)
        others = [Button("The day's table", table, icon="icon/trophy")] * bool(day)
        debrief = debrief_button(services.preferences, self._open_debrief)
        return [first._replace(is_primary=True, name="copy"), *others, debrief]
