"""What screens may know and ask of the desktop round the window."""

from xtmines.platform.interface import Platform
from xtmines.store.preferences.settings import TEXT_SIZES
from xtmines.ui.preferences import Preferences
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.sizing import Sizing, sizing_for
from xtmines.ui.toolkit.theme import load_theme

_POINTER_ZOOM = 2
_NOTICEABLE = 1.15


class Desktop:
    """The mouse pointer, the clipboard and the window's title."""

    def __init__(self, platform: Platform, preferences: Preferences) -> None:
        self.copy = platform.copy
        self.clipboard = platform.clipboard
        self.picker = platform.picker
        #: None while it is outside the window.
        self.pointer: Point | None = None
        #: A direction key was pressed since the pointer last moved.
        self.is_pointer_idle = False
        #: The last press of a mouse button was the second of a double click.
        self.is_double_click = False
        self.pointer_sprite = ""
        self._call = ""
        self._platform = platform
        self._preferences = preferences
        preferences.is_touch = platform.has_touch

    @property
    def is_touch(self) -> bool:
        """Whether the player last used a finger, rather than the mouse."""
        return self._preferences.is_touch

    @property
    def sizing(self) -> Sizing:
        return self._sizing_at(self._preferences.settings.text_size)

    @property
    def text_sizes(self) -> list[int]:
        """The chosen one, and those that make a difference in this window."""
        sizes, last = [], 0.0
        for size in TEXT_SIZES:
            if (scale := self._sizing_at(size).scale) >= last * _NOTICEABLE:
                sizes.append(size)
                last = scale
        return sorted({*sizes, self._preferences.settings.text_size})

    def _sizing_at(self, text_size: int) -> Sizing:
        platform, zoom = self._platform, text_size / 100
        return sizing_for(platform.size, platform.density, zoom, has_touch=platform.has_touch)

    @property
    def address(self) -> str:
        return self._platform.address

    def call_for_attention(self, call: str) -> None:
        """In the title, which shows while the player is in another window. "" ends it."""
        if call != self._call:
            self._call = call
            self._platform.set_title(f"{call} - xtmines" if call else "xtmines")

    def show_pointer(self, sprite: str) -> None:
        """Give the pointer a sprite's shape, or with "" the usual arrow."""
        if sprite != self.pointer_sprite:
            self.pointer_sprite = sprite
            zoom = max(1, int(_POINTER_ZOOM * self.sizing.scale))
            theme = load_theme(self._preferences.settings.theme)
            self._platform.set_pointer(theme.picture(sprite, zoom) if sprite else None)
