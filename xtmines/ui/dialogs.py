"""Small screens over another: a question with its answers, a menu, and asking for a name."""

from collections.abc import Sequence
from functools import partial

from xtmines.core.text import plain_name
from xtmines.store.scores.rows import LONGEST_NAME
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen, ScreenStack
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.text_field import TextField
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

#: What `widgets.dialog` takes for its title and margins.
FRAME_HEIGHT = 70
_QUESTION_WIDTH = 540
_DESCRIBED_HEIGHT = 52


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
        words = canvas.height_of(self._text, _QUESTION_WIDTH - 40)
        height = FRAME_HEIGHT + words + 20 + BUTTON_HEIGHT
        room = widgets.dialog(canvas, self._title, _QUESTION_WIDTH, height)
        answers, room = room.cut_bottom(BUTTON_HEIGHT, 16)
        canvas.paragraph(self._text, room, align=Align.CENTRE)
        widgets.button_row(canvas, answers, self._buttons)


class Menu(Question):
    """A column of things to do."""

    def __init__(self, title: str, buttons: Sequence[Button]) -> None:
        super().__init__(title, "", buttons)

    def paint(self, canvas: Canvas) -> None:
        if not any(spec.detail for spec in self._buttons):
            height = len(self._buttons) * (BUTTON_HEIGHT + 8) + FRAME_HEIGHT
            room = widgets.dialog(canvas, self._title, 340, height)
            widgets.button_column(canvas, room, self._buttons)
            return
        heights = [_DESCRIBED_HEIGHT if spec.detail else BUTTON_HEIGHT for spec in self._buttons]
        room = widgets.dialog(canvas, self._title, 440, sum(heights) + 8 * len(heights) + 62)
        for place, spec in zip(room.rows(heights, 8), self._buttons, strict=True):
            (widgets.described_button if spec.detail else widgets.button)(canvas, place, spec)


class NamePrompt(Screen):
    """Asks for a name. `then` runs however it is closed, so that no score waits on it."""

    is_overlay = True

    def __init__(self, preferences: Preferences, then: Action, news: str) -> None:
        self._preferences = preferences
        self._then = then
        self._news = news
        self._name = TextField("name", preferences.player_name, LONGEST_NAME)

    def paint(self, canvas: Canvas) -> None:
        room = widgets.dialog(canvas, "Your name", 460, 220)
        words, box, below = room.rows((1.3, 1, 1), 10)
        text = f"{self._news}\nWhat name goes in the table? Settings can change it."
        canvas.paragraph(text.strip(), words, align=Align.CENTRE)
        self._name.paint(canvas, box, self.close)
        done = Button("OK", self.close, is_primary=True)
        widgets.button(canvas, below.centred(140, BUTTON_HEIGHT), done)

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
