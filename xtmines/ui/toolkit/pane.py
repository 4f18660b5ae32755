"""A window onto more than fits. It is the only state that a screen's layout keeps."""

import math

from xtmines.ui.toolkit.geometry import Rect

#: A flick loses about two thirds of its speed in this many seconds.
_GLIDE = 0.3
_SLOWEST = 20


class Pane:
    """Knows how tall its content was when last painted, and how far that is scrolled."""

    def __init__(self) -> None:
        self.rect = Rect(0, 0, 0, 0)
        self.content_height = 0.0
        self.offset = 0.0
        #: What was last brought into view, so that the player may scroll away from it.
        self.followed: str | None = None
        self._speed = 0.0
        self._moved_at: float | None = None

    @property
    def hidden(self) -> float:
        """How much of the content has no room."""
        excess = self.content_height - max(0, self.rect.height)
        return excess if excess > 1 else 0

    @property
    def is_gliding(self) -> bool:
        return abs(self._speed) > _SLOWEST

    def scroll(self, down: float) -> None:
        self.glide(0)
        self.move(down)

    def move(self, down: float) -> None:
        self.offset = max(0, min(self.hidden, self.offset + down))

    def show(self, rect: Rect) -> None:
        """Scroll as little as brings into view what was last painted at `rect`."""
        self.scroll(min(rect.y - self.rect.y, max(0, rect.bottom - self.rect.bottom)))

    def glide(self, speed: float) -> None:
        """Go on after a flick, at first by this many units a second."""
        self._speed, self._moved_at = speed, None

    def catch_up(self, now: float) -> None:
        if self.is_gliding:
            lost = self._speed * (1 - math.exp(((self._moved_at or now) - now) / _GLIDE))
            self.move(lost * _GLIDE)
            is_at_the_end = self.offset == (self.hidden if self._speed > 0 else 0)
            self._speed, self._moved_at = 0 if is_at_the_end else self._speed - lost, now
