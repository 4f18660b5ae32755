"""Small screens over another: a question with its answers, a menu, and asking for a name."""

from collections.abc import Sequence
from functools import partial

from xtmines.core.offers import OFFERS
from xtmines.core.text import plain_name
from xtmines.store.scores.rows import LONGEST_NAME
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen, ScreenStack
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.text_field import TextField
from xtmines.ui.toolkit.widgets import Button

_QUESTION_WIDTH = 540
_TALL_MENU = 520
_WAYS_OUT = ("Back", "Cancel")


def nothing() -> None:
    """The action of a button that only closes its dialog."""


class Question(Screen):
    """A dialog whose every button closes it and then acts. The first should be harmless."""

    is_overlay = True

    def __init__(
        self, title: str, text: str, buttons: Sequence[Button], on_escape: Action = nothing
    ) -> None:
        self._on_escape = on_escape
        self._title = title
        self._text = text
        self._buttons = [
            spec._replace(action=spec.action and partial(self._choose, spec.action))
            for spec in buttons
        ]

    def close(self) -> None:
        self._choose(self._on_escape)

    def _choose(self, action: Action) -> None:
        self.stack.remove(self)
        action()

    def paint(self, canvas: Canvas) -> None:
        with scrolling.dialog(canvas, self._title, _QUESTION_WIDTH, self._buttons) as flow:
            flow.text(self._text, align=Align.CENTRE)


class Menu(Question):
    """A column of things to do."""

    def __init__(self, title: str, buttons: Sequence[Button]) -> None:
        super().__init__(title, "", buttons)

    def paint(self, canvas: Canvas) -> None:
        width = 440 if any(spec.detail for spec in self._buttons) else 340
        *choices, last = self._buttons
        # A phone on its side has room for two columns, and not for one long one.
        is_low = canvas.is_compact and not canvas.is_narrow and canvas.area.height < _TALL_MENU
        is_pinned = canvas.is_compact and not last.detail and last.label in _WAYS_OUT
        choices, pinned = (choices, [last]) if is_pinned else (self._buttons, [])
        with scrolling.dialog(canvas, self._title, width * (1 + is_low), pinned) as flow:
            for cell, spec in zip(flow.cells(len(choices), width * 0.6), choices, strict=True):
                cell.described(spec) if spec.detail else cell.buttons([spec])


class NamePrompt(Screen):
    """Asks for a name. `then` runs however it is closed, so that no score waits on it."""

    is_overlay = True

    def __init__(self, preferences: Preferences, then: Action, news: str) -> None:
        self._preferences = preferences
        self._then = then
        self._news = news
        # A browser has no login to offer, and friends should not meet a "player".
        offered = preferences.player_name if OFFERS.folders else preferences.settings.name
        self._name = TextField("name", offered, LONGEST_NAME)

    def paint(self, canvas: Canvas) -> None:
        done = Button("OK", self.close, is_primary=True)
        text = f"{self._news}\nWhat name goes in the table? Settings can change it."
        with scrolling.dialog(canvas, "Your name", 460, [done]) as flow:
            flow.text(text.strip(), align=Align.CENTRE, gap=14)
            self._name.paint(canvas, box := flow.take(TARGET), self.close)
            if self._preferences.is_touch and not self._name.text:  # The keyboard waits for that.
                canvas.text("Tap here to type it", box.inset(14, 0), colour=canvas.colours.text_dim)

    def on_removed(self) -> None:
        name = plain_name(self._name.text, LONGEST_NAME) or self._preferences.player_name
        self._preferences.change_settings(name=name)

    def close(self) -> None:
        super().close()
        self._then()


def with_name(stack: ScreenStack, preferences: Preferences, then: Action, news: str = "") -> None:
    """Ask for the player's name if it is not known yet, and go on."""
    if preferences.given_name or preferences.settings.name:
        then()
    else:
        stack.push(NamePrompt(preferences, then, news))
