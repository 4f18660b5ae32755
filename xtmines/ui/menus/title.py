"""The title screen. It loads no game until one is chosen, which keeps the start quick."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from xtmines.errors import Problem
from xtmines.store.saves import saved_games
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.kit import widgets
from xtmines.ui.kit.canvas import Align, Canvas
from xtmines.ui.kit.geometry import Rect
from xtmines.ui.kit.widgets import Button
from xtmines.ui.screen import Screen

if TYPE_CHECKING:
    from xtmines.ui.app import App

#: A game's button, its picture, its tooltip, and the `module.function` that takes the app.
_RELATIVES = (
    (
        "Landmine",
        "icon/leg",
        "Cross a small field on two legs, with no clock.",
        "landmine.starting.begin",
    ),
    (
        "Sweep",
        "tile/flag",
        "The classic: dig out every square with no mine.",
        "sweep.starting.begin",
    ),
    (
        "Countdown",
        "icon/paw",
        "Dig out the field before it all blows up.",
        "countdown.screen.begin",
    ),
    ("Duel", "icon/duel", "Two players, one field: a bot or a friend.", "duel.starting.begin"),
)
_SLOTS = {"campaign": "Continue", "daily": "Continue daily", "practice": "Continue practice"}
_PANORAMA_ZOOM = 3


class Title(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._saved: list[str] = []

    def on_top(self) -> None:
        newest = {}
        for slot in _SLOTS:
            with suppress(Problem, OSError, IndexError):
                newest[slot] = saved_games(slot)[0].stat().st_mtime
        if (saved := sorted(newest, key=newest.__getitem__, reverse=True)) != self._saved:
            self._saved, self.focus = saved, ""

    def _button(self, label: str, icon: str, tip: str, name: str, *arguments: str) -> Button:
        return Button(label, partial(self.app.open, name, *arguments), tip, icon)

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.theme.size_of("scene/title")
        room = canvas.area.centred(width * _PANORAMA_ZOOM, 580)
        logo, room = room.cut_top(92, 4)
        canvas.icon("logo", logo.centre, 3)
        motto, room = room.cut_top(22, 10)
        text = "Cross the minefield by logic alone. Rise from grunt to god."
        canvas.text(text, motto, colour=canvas.colours.text_dim, align=Align.CENTRE)
        panorama, room = room.cut_top(height * _PANORAMA_ZOOM, 16)
        canvas.sprite("scene/title", panorama)
        canvas.outline(panorama.inset(-2), canvas.colours.edge, 2)
        self._paint_buttons(canvas, room)

    def _paint_buttons(self, canvas: Canvas, room: Rect) -> None:
        main, training, relatives, rest = room.rows((54, 42, 42, 42), 10)
        first, *others = [
            *(
                self._button(
                    _SLOTS[slot],
                    "icon/play",
                    "Go on where you left off.",
                    "campaign.starting.continue_saved",
                    slot,
                )
                for slot in self._saved
            ),
            self._button(
                "New campaign",
                "insignia/grunt",
                "Nine minefields, from grunt to god.",
                "campaign.rank_choice.RankChoice",
            ),
        ]
        widgets.button_row(canvas, main, [first._replace(is_primary=True), *others])
        campaign = [
            self._button(
                "Daily campaign",
                "icon/daily",
                "The same fields for everyone today. Your first attempt counts.",
                "campaign.starting.begin_daily",
            ),
            self._button(
                "Boot camp",
                "icon/boot",
                "Learn the game in three minutes.",
                "campaign.boot_camp.begin",
            ),
            self._button(
                "Watch a demo",
                "icon/eye",
                "See a bot cross a field by logic.",
                "campaign.demo.Demo",
            ),
        ]
        widgets.button_row(canvas, training, campaign)
        widgets.button_row(canvas, relatives, [self._button(*relative) for relative in _RELATIVES])
        others = [
            self._button(
                "Scores",
                "icon/trophy",
                "The high-score tables and your career.",
                "menus.scores.ScoresScreen",
            ),
            self._button(
                "Replays", "icon/film", "Watch your finished games.", "replay.shelf.ReplayShelf"
            ),
            self._button(
                "Settings",
                "icon/gear",
                "Theme, sound, motion and keys.",
                "menus.settings.SettingsScreen",
            ),
            self._button("Help", "icon/hint", "The rules and the keys.", "menus.help.HelpScreen"),
            Button("Quit", self.app.quit, self.app.tip("Leave the game.", "quit")),
        ]
        widgets.button_row(canvas, rest, others)


def offer_boot_camp(app: "App") -> Screen | None:
    """At the first start only."""
    if "boot_camp_offered" in app.memory:
        return None
    app.remember(boot_camp_offered="yes")
    buttons = [
        Button("Start boot camp", partial(app.open, "campaign.boot_camp.begin"), is_primary=True),
        Button("Skip", nothing),
    ]
    text = "Six tiny lessons teach the game in about three minutes. You can also take them later."
    return Question(app, "Welcome, recruit", text, buttons)
