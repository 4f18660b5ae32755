"""What the disk would not take: it is kept in memory, tried again, and never dropped unasked."""

from collections.abc import Hashable
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.offers import OFFERS
from xtmines.store.records.saves import Save
from xtmines.ui.screen import Screen, ScreenStack
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.notices import Notices, told
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.timers import Timer, Timers
from xtmines.ui.toolkit.widgets import Button

#: Seconds.
RETRY_INTERVAL = 3.0
_SIGN = (104, 28)
_DIALOG_WIDTH = 580
_ON_A_DESKTOP = (
    "Nothing is lost while this window stays open: it tries again every few seconds. "
    "Make room on the disk, or mend the folder, before you quit."
)
_IN_A_BROWSER = (
    "Nothing is lost while this tab stays open: it tries again every few seconds. "
    "If storage is full, make room on this device before you close it."
)


class Unsaved(NamedTuple):
    """Something that would be lost if the program ended now."""

    #: As the start of a sentence: "Your game".
    what: str
    why: str
    #: Tries again, and then adds or removes it.
    retry: Action


class PendingWrites:
    """Holds all that is unsaved until the disk takes it, and shows a sign meanwhile."""

    def __init__(self, stack: ScreenStack, timers: Timers, notices: Notices) -> None:
        self._stack = stack
        self._timers = timers
        self._notices = notices
        self.unsaved: dict[Hashable, Unsaved] = {}
        self._timer: Timer | None = None

    def add(self, key: Hashable, unsaved: Unsaved) -> None:
        self.unsaved[key] = unsaved
        self._timer = self._timer or self._timers.after(RETRY_INTERVAL, self._on_due)

    def remove(self, key: Hashable) -> None:
        if self.unsaved.pop(key, None) and not self.unsaved:
            self._notices.withdraw(lambda text: "not being saved" in text)

    def _on_due(self) -> None:
        self._timer = None
        self.retry()

    def retry(self) -> None:
        for unsaved in list(self.unsaved.values()):
            unsaved.retry()

    def write(self, save: Save) -> None:
        """Write a game. If that fails it stays in memory, even once its screen has closed."""
        try:
            save.keep(save.record)
        except Problem as problem:
            if save not in self.unsaved:
                self._notices.add(f"The game is not being saved: {problem}")
            self.add(save, Unsaved("A game", str(problem), lambda: self.write(save)))
        else:
            self.remove(save)

    @property
    def stranded(self) -> list[Save]:
        """The games that were left while the disk was behind with them, newest first."""
        return [key for key in reversed(self.unsaved) if isinstance(key, Save) and key.is_left]

    @property
    def quit_tip(self) -> str:
        """What becomes of the game on the screen if the player quits."""
        return "Not all is saved: you will be asked." if self.unsaved else "The game stays saved."

    @property
    def summary(self) -> str:
        """What is unsaved and why, or "" if nothing is."""
        things = dict.fromkeys(unsaved.what.lower() for unsaved in self.unsaved.values())
        whys = [told(unsaved.why) for unsaved in self.unsaved.values()]
        return f"Not saved: {' and '.join(things)}.\n{whys[0]}" if whys else ""

    def asks_before_quitting(self) -> bool:
        self.retry()
        if self.unsaved:
            self._explain(is_quitting=True)
        return bool(self.unsaved)

    def _explain(self, *, is_quitting: bool = False) -> None:
        if isinstance(self._stack.top, UnsavedDialog):
            self._stack.remove(self._stack.top)
        self._stack.push(UnsavedDialog(self, is_quitting=is_quitting))

    def reserve_room(self, canvas: Canvas) -> None:
        """Before the screens paint, so that they leave room for the sign."""
        if self.unsaved and canvas.is_compact:
            canvas.area = canvas.area.cut_bottom(TARGET)[1]
        elif self.unsaved:
            canvas.sign_area = canvas.area.inset(8).cut_top(_SIGN[1])[0].cut_right(_SIGN[0])[0]

    def paint(self, canvas: Canvas) -> None:
        if self.unsaved:
            rect = canvas.sign_area or Rect(0, canvas.area.bottom, canvas.area.width, TARGET)
            canvas.outline(canvas.area, canvas.colours.danger, 3)
            canvas.fill(rect, canvas.colours.well)
            canvas.outline(rect, canvas.colours.danger, 3)
            canvas.text("Not saved!", rect, Style.BOLD, align=Align.CENTRE)
            if not isinstance(self._stack.top, UnsavedDialog):
                canvas.controls.append(Control("unsaved", rect, self._explain))


class UnsavedDialog(Screen):
    """Says what is unsaved and what to do about it, and notices when that has worked."""

    is_overlay = True

    def __init__(self, pending_writes: PendingWrites, *, is_quitting: bool) -> None:
        self._pending_writes = pending_writes
        self._is_quitting = is_quitting

    def paint(self, canvas: Canvas) -> None:
        buttons = [Button("Go back", self.close, is_primary=True)]
        if summary := self._pending_writes.summary:
            title = "Quit and lose it?" if self._is_quitting else "Not saved"
            text = f"{summary}\n{_ON_A_DESKTOP if OFFERS.folders else _IN_A_BROWSER}"
            buttons.append(Button("Try again now", self._pending_writes.retry))
            leave = Button("Quit anyway", self.stack.quit)
        else:
            title, text = "All is saved", "Everything has been stored."
            leave = Button("Quit", self.stack.request_quit)
        answers = [*buttons, leave] if self._is_quitting else buttons
        with scrolling.dialog(canvas, title, _DIALOG_WIDTH, answers) as flow:
            flow.text(text, align=Align.CENTRE)
