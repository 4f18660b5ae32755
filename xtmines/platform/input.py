"""Keys, mouse buttons and touches, as every platform reports them."""

from enum import IntEnum
from typing import NamedTuple


class Mouse(IntEnum):
    """A button of the mouse."""

    LEFT = 1
    MIDDLE = 2
    RIGHT = 4


class Touch(IntEnum):
    """What a finger did."""

    DOWN = 0
    MOVE = 1
    UP = 2
    #: The system took the touch for itself.
    CANCEL = 3


class KeyPress(NamedTuple):
    """A key that went down, with the modifiers that were held."""

    name: str
    shift: bool = False
    ctrl: bool = False
    #: The key is being held down, rather than newly pressed.
    is_held: bool = False
    #: Another name that a settings file may have for this key, such as its number.
    alias: str = ""

    @property
    def is_character(self) -> bool:
        """Whether the key makes text. Outside ASCII it may be known only by its number."""
        return not self.ctrl and (len(self.name) == 1 or self.name.startswith(("space", "code")))
