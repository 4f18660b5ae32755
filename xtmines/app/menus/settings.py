"""The settings screen."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from xtmines.app.menus.keys import KeysScreen
from xtmines.core.errors import Problem
from xtmines.core.offers import OFFERS
from xtmines.core.text import plain, plain_name
from xtmines.store.preferences.settings import (
    LONGEST_SITE,
    LOUDEST,
    THEMES,
    checked_site,
)
from xtmines.store.preferences.settings_file import settings_path
from xtmines.store.scores.rows import LONGEST_NAME
from xtmines.ui.desktop import Desktop
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.timers import Timer, Timers
from xtmines.ui.toolkit.widgets import Button

#: The label of each switch, and what it does.
_SWITCHES = {
    "mute": ("Mute", "No sound at all."),
    "reduced_motion": ("Reduced motion", "Moves show at once, and nothing shakes."),
    "full_screen": ("Full screen", "Fill the whole screen."),
    "walked_counts": ("Walked counts", "Walked squares keep their counts. 1992 hid them."),
    "dim_finished": ("Dim finished numbers", "A number fades once all around it is settled."),
    "hide_clock": ("Hide the clock", "While it runs, but for its last ten seconds."),
    "strict_controls": ("Strict controls", "As in 1992: no chords, drags, long steps or pencil."),
}
_VOLUME_STEP = 5
#: Seconds of rest after which typing or dragging is saved.
_TYPING_REST = 1.5
_DRAGGING_REST = 0.25
_WIDTH, _LABEL_WIDTH, _SWITCH_WIDTH = 700, 210, 320
_ROW_HEIGHT = 31
_ROOMY = 720
_LONGEST_PATH = 300


class SettingsScreen(Screen):
    """Changes the settings, each at once."""

    def __init__(
        self,
        preferences: Preferences,
        desktop: Desktop,
        sounds: Sounds,
        timers: Timers,
        open_backups: Action,
    ) -> None:
        self._open_backups = open_backups
        self._preferences = preferences
        self._desktop = desktop
        self._sounds = sounds
        self._timers = timers
        # These change with every letter and pixel, so they are saved once they rest.
        self._name = preferences.settings.name
        self._volume = preferences.settings.volume
        self._site = preferences.settings.site
        self._saving: Timer | None = None
        try:
            self._where = plain(str(settings_path()), _LONGEST_PATH)
        except Problem as problem:
            self._where = str(problem)

    def on_top(self) -> None:
        """A restore may have changed them."""
        settings = self._preferences.settings
        self._name, self._volume, self._site = settings.name, settings.volume, settings.site

    def _type(self, name: str) -> None:
        self._name = name
        self._save_after(_TYPING_REST)

    def _type_site(self, site: str) -> None:
        self._site = site
        self._save_after(_TYPING_REST)

    def _slide(self, part: float) -> None:
        self._volume = round(part * LOUDEST / _VOLUME_STEP) * _VOLUME_STEP
        self._save_after(_DRAGGING_REST)

    def _save_after(self, seconds: float) -> None:
        if self._saving:
            self._saving.cancel()
        self._saving = self._timers.after(seconds, self._save)

    def _save(self) -> None:
        if self._saving is None:
            return
        self._saving.cancel()
        self._saving = None
        if self._volume != self._preferences.settings.volume:
            self._sounds.play("blast")
        self._preferences.change_settings(
            name=plain_name(self._name, LONGEST_NAME), volume=self._volume
        )
        if (site := checked_site(self._site)) is not None:
            self._preferences.change_settings(site=site)

    on_covered = on_removed = _save

    def _flip(self, switch: str) -> None:
        self._preferences.change_settings(
            **{switch: not getattr(self._preferences.settings, switch)}
        )

    def paint(self, canvas: Canvas) -> None:
        keys = Button(
            "Keys", lambda: self.stack.push(KeysScreen(self._preferences)), "Change any key."
        )
        backup = Button("Backup", self._open_backups, "Carry your games to another device.")
        buttons = [Button("Back", self.close), *[keys] * (not self._desktop.is_touch), backup]
        room = widgets.page(canvas, "Settings", buttons)
        height = min(room.height, canvas.panes[""].content_height)
        room = room.centred(min(room.width, _WIDTH), room.height if canvas.is_compact else height)
        with scrolling.pane(canvas, room) as flow:
            flow.gap = 8 if canvas.is_compact or canvas.area.height < _ROOMY else 14
            with flow.card(padding=10 if canvas.is_compact else 18) as card:
                self._flow_choices(card)
                cells = card.cells(len(_SWITCHES), _SWITCH_WIDTH if canvas.is_compact else _WIDTH)
                for cell, switch in zip(cells, _SWITCHES, strict=True):
                    self._flow_switch(cell, switch)
            where = f", in a file that you may also edit by hand:\n{self._where}"
            advice = f"Changes are saved as you make them{where if OFFERS.folders else '.'}"
            flow.note(advice, Align.CENTRE)

    def _flow_choices(self, flow: Flow) -> None:
        canvas = flow.canvas
        self._paint_name(canvas, _labelled(flow, "Name in the tables"))
        widgets.button_row(canvas, _labelled(flow, "Theme"), self._choices("theme", THEMES))
        sizes = self._choices("text_size", {size: f"{size}%" for size in self._desktop.text_sizes})
        if len(sizes) > 1:
            widgets.button_row(canvas, _labelled(flow, "Size of text"), sizes)
        if canvas.sizing.is_held_back:
            flow.note("Text is as large as this screen has room for.")
        figure, track = _labelled(flow, "Volume").cut_right(56, 4)
        step = _VOLUME_STEP / LOUDEST
        widgets.slider(canvas, track, "volume", self._volume / LOUDEST, self._slide, step)
        canvas.text(f"{self._volume}%", figure, align=Align.RIGHT)
        if OFFERS.folders or self._preferences.settings.site:  # A site links to itself.
            self._flow_site(flow)

    def _flow_site(self, flow: Flow) -> None:
        canvas, rect = flow.canvas, _labelled(flow, "Site for your results")
        widgets.text_box(
            canvas, rect, "site", self._site, self._type_site, LONGEST_SITE, self._save
        )
        if not self._site:
            hint = "Where friends can play, if anywhere"
            canvas.text(hint, rect.inset(14, 0), Style.SMALL, canvas.colours.text_dim)
        elif not self._saving and checked_site(self._site) is None:
            flow.text("That is no web address, so it is not used.", colour=canvas.colours.warning)

    def _paint_name(self, canvas: Canvas, rect: Rect) -> None:
        widgets.text_box(canvas, rect, "name", self._name, self._type, LONGEST_NAME, self._save)
        if not self._name:
            hint = "Type one, or the game will ask"
            canvas.text(hint, rect.inset(14, 0), Style.SMALL, canvas.colours.text_dim)

    def _choices(self, setting: str, labels: Mapping[Any, str]) -> list[Button]:
        choose, chosen = (
            self._preferences.change_settings,
            getattr(self._preferences.settings, setting),
        )
        return [
            Button(label, partial(choose, **{setting: value}), is_on=value == chosen)
            for value, label in labels.items()
        ]

    def _flow_switch(self, flow: Flow, switch: str) -> None:
        canvas, (label, effect) = flow.canvas, _SWITCHES[switch]
        is_on, flip = getattr(self._preferences.settings, switch), partial(self._flip, switch)
        if canvas.is_compact:
            flow.checkbox(label, is_on, flip, effect)
            return
        row = flow.take(_ROW_HEIGHT)
        widgets.checkbox(canvas, row, label, is_on, flip)
        if switch in self._preferences.settings.keys:
            effect = self._preferences.tip(effect, switch)
        canvas.text(effect, row.cut_left(_LABEL_WIDTH)[1], colour=canvas.colours.text_dim)


def _labelled(flow: Flow, label: str) -> Rect:
    """The place for a control: beside its label, or under it where that is too narrow."""
    canvas = flow.canvas
    if canvas.is_narrow:
        flow.text(label, gap=4)
        return flow.take(TARGET)
    words, rest = flow.take(TARGET if canvas.is_compact else _ROW_HEIGHT).cut_left(_LABEL_WIDTH)
    canvas.text(label, words.inset(4, 0))
    return rest
