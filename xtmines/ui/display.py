"""Painting the open screens, no more often than something changes."""

from xtmines.platform.interface import Platform
from xtmines.ui.desktop import Desktop
from xtmines.ui.pending_writes import PendingWrites
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import ScreenStack
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Control, control_at, focused_control
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.lettering import Lettering
from xtmines.ui.toolkit.notices import Notices
from xtmines.ui.toolkit.pane import Pane
from xtmines.ui.toolkit.theme import load_theme

_FRAME = 1 / 60
_POINTER_SETTLING = 0.003
_TOOLTIP_DELAY = 0.45
_SECONDS_EXPLAINED = 5
#: A pane measures its content, then follows the focus, and then stands still.
_MOST_PASSES = 4
_NOTCH = 48
_PAGE_KEYS = {"pageup": -0.85, "pagedown": 0.85}


class Display:
    """Composes frames from the stack of screens, and paces them."""

    def __init__(
        self,
        platform: Platform,
        stack: ScreenStack,
        preferences: Preferences,
        desktop: Desktop,
        pending_writes: PendingWrites,
        notices: Notices,
    ) -> None:
        self.lettering = Lettering(platform, desktop.sizing)
        #: The name of the control that a mouse button holds down.
        self.pressed: str | None = None
        #: When the pointer came to the control that it is on.
        self.resting_since = 0.0
        self.next_frame = 0.0
        self._platform = platform
        self._stack = stack
        self._preferences = preferences
        self._desktop = desktop
        self._pending_writes = pending_writes
        self._notices = notices
        self._canvas: Canvas | None = None
        self._last_frame = 0.0
        #: The name of the control whose tip was asked for, and until when it shows.
        self._explained = ("", 0.0)

    @property
    def canvas(self) -> Canvas:
        """The frame as it is now, so that input never meets the controls of an earlier one."""
        return self._canvas or self.compose()

    def changed(self) -> None:
        """Something may look different now."""
        self._canvas = None
        self.next_frame = 0

    def pointer_moved(self) -> None:
        """A mouse can report a thousand times a second, so its frames are paced like animation."""
        soonest = max(self._last_frame + _FRAME, self._platform.now() + _POINTER_SETTLING)
        self.next_frame = min(self.next_frame, soonest)

    def button_pressed(self) -> None:
        """A tap's release follows at once, and should not wait behind a frame for the press."""
        self._canvas = None
        self.next_frame = min(self.next_frame, self._platform.now() + _POINTER_SETTLING)

    def explain(self, control: Control | None) -> None:
        """Show a control's tip at once, since a finger cannot hover. None ends that."""
        until = self._platform.now() + _SECONDS_EXPLAINED
        self._explained = (control.name if control else "", until)
        self._canvas = None

    def pane_at(self, point: Point | None) -> Pane | None:
        """The pane there, if it has anything to scroll."""
        return next((pane for pane in self.canvas.overflowing if pane.rect.contains(point)), None)

    @property
    def main_pane(self) -> Pane | None:
        """The one for the wheel and the keys: under the pointer, or else a menu's first."""
        panes = self.canvas.overflowing if self._stack.top.uses_focus else []
        return self.pane_at(self._desktop.pointer) or next(iter(panes), None)

    def scroll(self, notches: float) -> bool:
        """Returns whether there was anything to scroll."""
        if pane := self.main_pane:
            pane.scroll(notches * _NOTCH)
            self.changed()
        return pane is not None

    def scroll_by_key(self, key: str) -> bool:
        pane = self.main_pane if key in _PAGE_KEYS else None
        return pane is not None and self.scroll(_PAGE_KEYS[key] * pane.rect.height / _NOTCH)

    def show_if_due(self) -> None:
        if self._platform.now() >= self.next_frame:
            self._stack.top.update()
            canvas = self.compose()
            self._last_frame = canvas.now
            self.next_frame = max(canvas.next_frame, canvas.now + _FRAME)
            self._platform.show(canvas.frame())

    def compose(self) -> Canvas:
        if self.lettering.sizing != (sizing := self._desktop.sizing):
            self.lettering = Lettering(self._platform, sizing)
        for _ in range(_MOST_PASSES):
            self._canvas = canvas = self._paint()
            if canvas.is_settled:
                break
        return canvas

    def _paint(self) -> Canvas:
        size, screens = self._platform.size, self._stack.screens
        theme = load_theme(self._preferences.settings.theme)
        canvas = Canvas(size, theme, self.lettering, self._platform.now())
        self._pending_writes.reserve_room(canvas)
        self._notices.reserve_room(canvas)
        lowest = max(i for i, screen in enumerate(screens) if not screen.is_overlay)
        for screen in screens[lowest:-1]:
            canvas.panes = screen.panes
            screen.paint(canvas)
        canvas.controls, canvas.places, canvas.overflowing = [], [], []
        self._paint_top(canvas)
        self._pending_writes.paint(canvas)
        self._notices.paint(canvas)
        return canvas

    def _paint_top(self, canvas: Canvas) -> None:
        screen = self._stack.top
        canvas.pointer, canvas.pressed = self._desktop.pointer, self.pressed
        canvas.focused = screen.focus if screen.uses_focus else None
        canvas.shows_focus = not self._desktop.is_touch or self._desktop.is_pointer_idle
        canvas.panes = screen.panes
        screen.paint(canvas)
        focused = focused_control(canvas.controls, screen.focus) if screen.uses_focus else None
        if focused and focused.name != screen.focus:
            screen.focus = focused.name
            canvas.repaint_in(0)
        self._paint_tip(canvas)

    def _paint_tip(self, canvas: Canvas) -> None:
        name, until = self._explained
        asked = [c for c in canvas.controls if c.name == name and c.tip and canvas.now < until]
        hovered = control_at(canvas.controls, canvas.pointer)
        if asked:
            canvas.repaint_in(until - canvas.now)
            widgets.tooltip(canvas, asked[0].rect, asked[0].tip)
        elif hovered and hovered.tip and not self.pressed:
            wait = self.resting_since + _TOOLTIP_DELAY - canvas.now
            if wait > 0:
                canvas.repaint_in(wait)
            else:
                widgets.tooltip(canvas, hovered.rect, hovered.tip)
