"""From presses and releases to clicks, as the Windows game and its clones make them."""

from xtmines.core.grid import Square
from xtmines.core.moves import Move
from xtmines.modes.sweep.foreign.game import ForeignSweep
from xtmines.modes.sweep.foreign.replay import ButtonEvent, MouseAct


class MouseState:
    """Knows which buttons are down, and so what move each press or release makes."""

    def __init__(self, game: ForeignSweep) -> None:
        self._game = game
        self._left = self._right = self._middle = self._shift = False
        #: The button that is still down has had its share in a chord or a flag.
        self._left_is_spent = self._right_is_spent = False
        self._has_left_moved = False
        self._right_square: Square | None = None

    def move_for(self, event: ButtonEvent) -> Move | None:
        act = self._resolved(event.act)
        if act is MouseAct.TOGGLE_QUESTIONS:
            return Move("marks", word="off" if self._game.uses_marks else "on")
        if act is MouseAct.RIGHT_UP and self._right and not (self._left or self._right_is_spent):
            self._right = False
            return Move("mark", self._right_square)
        verb = self._verb(act, event.square)
        return Move(verb, event.square) if verb and event.square else None

    def _resolved(self, act: MouseAct) -> MouseAct:
        return {
            MouseAct.LEFT: MouseAct.LEFT_UP if self._left else MouseAct.LEFT_DOWN,
            MouseAct.RIGHT: MouseAct.RIGHT_UP if self._right else MouseAct.RIGHT_DOWN,
            MouseAct.MIDDLE: MouseAct.MIDDLE_UP if self._middle else MouseAct.MIDDLE_DOWN,
        }.get(act, act)

    def _verb(self, act: MouseAct, square: Square | None) -> str:
        match act:
            case MouseAct.LEFT_DOWN | MouseAct.SHIFT_LEFT_DOWN:
                return self._left_down(square, with_shift=act is MouseAct.SHIFT_LEFT_DOWN)
            case MouseAct.LEFT_UP:
                return self._left_up(square)
            case MouseAct.RIGHT_DOWN:
                return self._right_down(square)
            case MouseAct.RIGHT_UP:
                return self._right_up()
            case MouseAct.BOTH_DOWN:
                self._left = self._right = self._has_left_moved = self._right_is_spent = True
            case MouseAct.MIDDLE_DOWN:
                self._left = self._right = False
                self._middle = True
            case MouseAct.MIDDLE_UP if self._middle:
                self._middle = False
                return "chord"
            case MouseAct.EARLIER_FLAG:
                return "mark"
        return ""

    def _left_down(self, square: Square | None, *, with_shift: bool) -> str:
        if self._middle:
            return ""
        self._left = self._has_left_moved = True
        self._shift, self._left_is_spent = with_shift, False
        is_alone = not (self._right or with_shift)
        return self._left_click(square) if self._game.mouse_rules.press_digs and is_alone else ""

    def _left_up(self, square: Square | None) -> str:
        # Some recordings begin with the release that starts the clock.
        was_down = self._left or not self._has_left_moved
        self._left, self._has_left_moved = False, True
        if not was_down:
            return ""
        if self._right or self._shift:
            self._right_is_spent, self._shift = True, False
            return "chord"
        if self._left_is_spent and not self._game.mouse_rules.late_release_digs:
            return ""
        return self._left_click(square)

    def _left_click(self, square: Square | None) -> str:
        is_chord = self._game.mouse_rules.left_chords and square in self._game.field.counts
        return "chord" if is_chord else "dig"

    def _right_down(self, square: Square | None) -> str:
        """On an open square it may yet begin a chord, so it counts only at its release."""
        if self._middle:
            return ""
        game = self._game
        acts_now = square not in game.field.counts or game.mouse_rules.right_flags_around
        self._right, self._right_is_spent = True, acts_now
        self._right_square = square
        return "mark" if acts_now and not self._left else ""

    def _right_up(self) -> str:
        was_down, self._right = self._right, False
        if was_down and self._left:
            self._left_is_spent, self._shift = True, False
            return "chord"
        return ""
