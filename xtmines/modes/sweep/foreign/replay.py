"""What a replay of another program holds, whatever its format."""

from enum import StrEnum
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.core.layout import Layout

#: Bytes. A mouse that reports a thousand times a second fills this in about ten minutes.
LARGEST_REPLAY = 16 * 1024 * 1024
#: Presses and releases. A chord is four.
MOST_BUTTON_EVENTS = 200_000
#: In milliseconds, either side of the start.
LONGEST_REPLAY = 10**10


class MouseAct(StrEnum):
    """What the mouse did, by the names that RAWVF and EVF give it."""

    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    SHIFT_LEFT_DOWN = "sc"
    #: The second of two buttons, where the file does not say which.
    BOTH_DOWN = "cc"
    #: Down or up, where the file does not say which.
    LEFT = "l"
    RIGHT = "r"
    MIDDLE = "m"
    #: A flag that stood before the recording began.
    EARLIER_FLAG = "pf"
    TOGGLE_QUESTIONS = "mt"


class ButtonEvent(NamedTuple):
    """A press or a release."""

    #: In milliseconds. What precedes the first dig may be negative.
    at: int
    act: MouseAct
    #: None off the field.
    square: Square | None


class MouseRules(NamedTuple):
    """The ways in which a program's rules may differ from Sweep's."""

    question_marks: bool = False
    #: A left click on a number is a chord.
    left_chords: bool = False
    #: A cascade takes flags away, where ours stops at them.
    cascade_lifts_flags: bool = False
    #: A cascade goes on beyond a flag, and leaves it standing.
    cascade_passes_flags: bool = False
    #: The left button digs even as the second release of a chord, as in old Arbiters.
    late_release_digs: bool = False
    #: The left button digs on its way down as well.
    press_digs: bool = False
    #: A right click on a number flags its neighbours, if they must all be mines.
    right_flags_around: bool = False


class ForeignReplay(NamedTuple):
    """A field, what the mouse did on it, and what the file claims of the game."""

    #: Such as RAWVF.
    format: str
    layout: Layout
    events: list[ButtonEvent]
    #: The time of the last event, if only a movement.
    until: int
    mouse_rules: MouseRules = MouseRules()
    program: str = ""
    player: str = ""
    #: YYYY-MM-DD.
    date: str = ""
    #: Each claim is None where the file makes none.
    is_won: bool | None = None
    milliseconds: int | None = None
    opened: frozenset[Square] | None = None
    #: Wasted clicks that were counted, but not recorded.
    unrecorded_clicks: int = 0
