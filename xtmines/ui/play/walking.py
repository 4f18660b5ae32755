"""The man's controls, in every walking game."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import dist, inf
from typing import Any

from xtmines.core.board import Board
from xtmines.core.events import Crossed, Died, Ended, Event, LevelBegan
from xtmines.core.gestures import meaning
from xtmines.core.gestures.meaning import Intent, MoveSet
from xtmines.core.gestures.sight import Sight
from xtmines.core.grid import Square
from xtmines.core.moves import Move, Refused
from xtmines.platform.input import KeyPress, Mouse
from xtmines.store.preferences.keys import DIRECTIONS
from xtmines.ui.desktop import Desktop
from xtmines.ui.panel.status import Status
from xtmines.ui.play.field_input import Act, FieldInput, Hit, Tool, intent_of
from xtmines.ui.play.pencil import Pencil
from xtmines.ui.play.play import Play
from xtmines.ui.preferences import Preferences
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.toolkit.widgets import Button

#: In squares. A press on the man that moves further than this is a drag, and no chord.
_WOBBLE = 0.3
#: In seconds. A key that comes sooner than this after a blast shows was on its way before it.
_REACTION = 0.15
_MOVES = {*DIRECTIONS, "confirm", "go_here", "bomb_here", "safe_here", "force"}


@lru_cache(1)  # Every frame asks, and after a belt the search covers half the field.
def _has_clear_way(board: Board, square: Square) -> bool:
    return bool(meaning.clear_way_to(Sight(board), square))


class WalkingInput(FieldInput):
    """Turns clicks, drags and keys into gestures. Directions move the man, or a freed cursor."""

    def __init__(
        self,
        desktop: Desktop,
        preferences: Preferences,
        sounds: Sounds,
        timers: Timers,
        play: Play[Any],
        move_set: MoveSet,
        act: Act,
        is_walking: Callable[[], bool],
        *,
        may_be_strict: bool = True,
    ) -> None:
        """`act` may pass a square on to `choose`. He runs only while `is_walking`.

        A lesson teaches the gestures whatever the setting, so there it may not be strict.
        """
        super().__init__(play.panel.view, desktop, act)
        self._preferences = preferences
        self._timers = timers
        self._play = play
        self._move_set = move_set
        self._is_walking = is_walking
        self.pencil = Pencil(play, sounds)
        self._may_be_strict = may_be_strict
        #: Hears that a tool was taken up or put away.
        self.on_toggle: Callable[[], object] = lambda: None
        self._is_pencil_press = False
        self._pressed_at: Point = (0, 0)
        #: The square that a drag has come to, and those that the man has still to run over.
        self._dragged_to: Square | None = None
        self._trail: list[Square] = []
        #: When the last death came on the screen: infinite while it has yet to.
        self._death_seen_at = -inf
        play.listeners.append(self._on_events)
        play.commands.add(mark=partial(self.toggle, Tool.MARK))

    @property
    def is_strict(self) -> bool:
        return self._may_be_strict and self._preferences.settings.strict_controls

    @property
    def is_pencilling(self) -> bool:
        return self.tool is Tool.PENCIL and not self.is_strict

    @property
    def tool_status(self) -> Status | None:
        """What clicks do, while that is not to step."""
        bomb_verb, safe_verb, noun, _ = self._move_set
        if self.is_pencilling:
            text = f"now pencil a {noun}, then safe, then nothing. Press Pencil again"
            icon = "tile/pencil-bomb"
        elif self.is_marking:
            safe = "<<|, and a long press marks safe>>" * (safe_verb != bomb_verb)
            text, icon = f"now mark and unmark{safe}. Press Mark again", self._mark_icon
        elif self.tool is Tool.LOOK:
            text, icon = "now only show what a number counts. Press Look again", "icon/eye"
        else:
            return None
        return Status(self._preferences.with_keys(f"<<Clicks|Taps>> {text} to walk on."), icon)

    @property
    def _mark_icon(self) -> str:
        return "tile/ring" if self._move_set.noun == "mine" else "tile/bomb-mark"

    @property
    def chord_offer(self) -> str:
        """For the status line, when choosing the man would chord a count above 0."""
        board = self.view.board
        if self.is_strict or board.man is None or not self._is_walking():
            return ""
        if board.counts.get(board.man) and meaning.may_chord(board, self._move_set, board.man):
            return self._preferences.with_keys(
                " <<Click the man or press {confirm}|Tap the man>> to visit the rest."
            )
        return ""

    def may_reach(self, square: Square) -> bool:
        """Whether a gesture gets there, where one step may not."""
        sight = Sight(self.view.board)
        if self.is_strict:
            return sight.may_enter(square) and square in sight.board.ticks
        return sight.may_enter(square) or _has_clear_way(sight.board, square)

    def choose(self, square: Square, intent: Intent, *, is_hinted: bool = False) -> None:
        """Whoever paid for a hint gets there with one click, under the strict controls too."""
        board, is_hinted = self._play.game.board(), is_hinted and intent is Intent.GO
        if is_hinted and Sight(board).is_marked_bomb(square):
            self._play.perform([Move(self._move_set.safe_verb, square), Move("step", square)])
            return
        is_strict = self.is_strict and not is_hinted
        try:
            moves = meaning.choose(board, self._move_set, square, intent, is_strict=is_strict)
        except Refused as refusal:
            self._play.panel.refuse(str(refusal))
            return
        self._play.perform(moves)

    def toggle(self, tool: Tool) -> None:
        super().toggle(tool)
        self.on_toggle()
        self._play.panel.remark = None

    def mark_button(self) -> Button:
        tip = f"Make <<clicks|taps>> mark {self._move_set.noun}s instead of stepping."
        return self._tool_button(
            "Mark", Tool.MARK, self._preferences.tip(tip, "mark"), self._mark_icon
        )

    def pencil_button(self) -> Button:
        tip = self._preferences.with_keys(
            "Make <<clicks|taps>> pencil marks, which no rule reads.<< {pencil} makes one at any "
            "time, and Shift with it rubs all out.|>>"
        )
        button = self._tool_button("Pencil", Tool.PENCIL, tip)
        return button._replace(action=None, is_on=False) if self.is_strict else button

    def rub_out_button(self) -> Button:
        action = self.pencil.rub_out if self.pencil.marks else None
        return Button("Rub out", action, "Take away all pencil marks.")

    def look_button(self) -> Button:
        tip = "Make <<clicks|taps>> show what a number or a clue counts, without moving the man."
        return self._tool_button("Look", Tool.LOOK, self._preferences.with_keys(tip), "icon/eye")

    def tool_button(self) -> Button:
        """For the bar: Mark, or else the tool in hand, so that one press puts that away."""
        if self.is_pencilling:
            return self.pencil_button()._replace(icon="tile/pencil-bomb")
        return self.look_button() if self.tool is Tool.LOOK else self.mark_button()

    def _tool_button(self, label: str, tool: Tool, tip: str, icon: str = "") -> Button:
        is_idle = self._play.game.ending or self._play.is_paused
        action = None if is_idle else partial(self.toggle, tool)
        return Button(label, action, tip, icon, is_on=self.tool is tool)

    def tap_on(self, hit: Hit, *, was_pointed_at: bool) -> None:
        square, board = hit.square, self.view.board
        sight, numbers = Sight(board), board.numbers_on(square)
        is_fixed_clue = bool(numbers) and square in board.terrain.solid
        is_chord = is_fixed_clue or (square == board.man and numbers not in ([], [square]))
        is_harmless = sight.is_clear(square) and not (is_chord or square == board.man)
        if self.is_pencilling:
            self.pencil.cycle(square)
        elif self.is_marking:
            self.act(square, Intent.BOMB)
        elif is_fixed_clue and not was_pointed_at:
            self._play.panel.remark = None  # The first tap shows its sight.
        elif hit.is_sure or (is_harmless and not sight.is_prize(square)):
            self.act(square, Intent.SAFE if is_chord and not self.is_strict else Intent.GO)
        else:
            self._play.panel.tell_of_slip()

    def long_press_on(self, square: Square) -> None:
        if self.is_pencilling:
            self.pencil.cycle(square)
        else:
            has_safe_marks = self._move_set.safe_verb != self._move_set.bomb_verb
            is_blank = not self.view.board.numbers_on(square)
            is_safe_mark = self.is_marking and has_safe_marks and is_blank
            self.act(square, Intent.SAFE if is_safe_mark else Intent.BOMB)

    def _on_events(self, events: list[Event]) -> None:
        if any(isinstance(event, Died | Crossed | Ended | LevelBegan) for event in events):
            self.on_away()
        if any(isinstance(event, Crossed | Ended) for event in events):
            self.tool = Tool.GO
        if any(isinstance(event, Died) for event in events):
            self._death_seen_at = inf

    def on_away(self) -> None:
        super().on_away()
        self._dragged_to, self._trail = None, []

    def on_press(self, point: Point, button: Mouse, *, ctrl: bool, shift: bool) -> None:
        self._run_on()
        self._dragged_to, self._pressed_at = None, point
        super().on_press(point, button, ctrl=ctrl, shift=shift)
        self._is_pencil_press = self.is_pencilling or self._means_pencil(ctrl=ctrl, shift=shift)
        if self.pressed is None or self._is_pencil_press or self.pressed[1] is Intent.BOMB:
            return
        square, intent = self.pressed
        may_drag = intent is Intent.GO and self._is_walking() and not self.is_strict
        sight = Sight(self.view.board)
        if may_drag and sight.is_clear(square) and not sight.is_prize(square):
            self._dragged_to = square
        may_move_him = intent is Intent.GO or sight.board.numbers_on(square)
        if self._desktop.is_double_click and may_move_him:
            # The first click has changed what lies under the pointer, unseen as yet.
            self.pressed = None

    def _means_pencil(self, *, ctrl: bool, shift: bool) -> bool:
        return ctrl and shift and not self.is_strict

    def on_motion(self, point: Point | None) -> None:
        super().on_motion(point)
        square = self.hovered
        if self._has_wandered(point):
            self.pressed = None
        if self._dragged_to and square and square != self._dragged_to:
            if self.pressed:
                self._trail.append(self._dragged_to)
            sight = Sight(self.view.board)
            skipped = meaning.line(self._dragged_to, square)[:-1]
            self._trail += [*(s for s in skipped if not sight.is_prize(s)), square]
            self._dragged_to, self.pressed = square, None
            self.update()

    def _has_wandered(self, point: Point | None) -> bool:
        """A drag that is given up, or that began a square off, must not end as a click."""
        if self.is_strict or self.pressed is None or self.pressed[1] is not Intent.GO:
            return False
        if self.pressed[0] == self.view.board.man:
            return point is None or dist(point, self._pressed_at) > self.view.camera.side * _WOBBLE
        return self._dragged_to is None and self.hovered != self.pressed[0]

    def update(self) -> None:
        if self._death_seen_at == inf and not self.view.is_death_to_come:
            self._death_seen_at = self._timers.now
        # A stretch at a time, each once the last has been seen, so that he runs smoothly.
        if not self.view.seconds_to_settle:
            self._run_on()

    def _run_on(self) -> None:
        trail, self._trail = self._trail, []
        if trail and self._is_walking():
            self.cursor = None
            self._play.perform(meaning.drag(self._play.game.board, self._move_set, trail))

    def on_release(self, point: Point, button: Mouse) -> None:
        self._dragged_to = None
        if self._is_pencil_press and self.pressed:
            square, self.pressed = self.pressed[0], None
            if square == self.view.camera.square_at(point):
                self.pencil.cycle(square)
        super().on_release(point, button)

    @property
    def _steers_the_man(self) -> bool:
        return self.cursor is None and self.view.board.man is not None

    def joins_arrows(self) -> bool:
        return self._steers_the_man

    def takes_ctrl(self, action: str) -> bool:
        return (action in DIRECTIONS and self._steers_the_man) or super().takes_ctrl(action)

    def is_stale(self, action: str, pressed_at: float) -> bool:
        return action in _MOVES and pressed_at < self._death_seen_at + _REACTION

    def on_key(self, press: KeyPress, action: str) -> bool:
        self._run_on()  # The key is meant for where he was dragged to.
        man = self.view.board.man
        if action == "pencil" and not self.is_strict:
            if press.shift:
                self.pencil.rub_out()
            elif self.target:
                self.pencil.cycle(self.target)
        elif action == "confirm" and self._play.panel.coach.place and not self.cursor:
            self._play.panel.coach.turn(1)  # Whoever reads a proof means "next", and no chord.
        elif action == "confirm" and man and not (self.cursor or self.is_strict):
            self.act(man, Intent.BOMB if press.shift else Intent.SAFE)
        else:
            return super().on_key(press, action)
        return True

    def steer(self, way: tuple[int, int], press: KeyPress) -> None:
        board, panel = self.view.board, self._play.panel
        if self.cursor or board.man is None:
            panel.remark = None
            super().steer(way, press)
            return
        square = (board.man[0] + way[0], board.man[1] + way[1])
        intent = intent_of(press)
        if not board.grid.holds(square):
            if not press.is_held:
                panel.refuse("That is the edge of the field.")
        elif press.is_held:
            if intent is Intent.GO and self._may_walk_on(square):
                self.act(square, intent)
        elif self._means_pencil(ctrl=press.ctrl, shift=press.shift):
            self.pencil.cycle(square)
        else:
            self.act(square, intent)

    def _may_walk_on(self, square: Square) -> bool:
        """Where a held key may take him, which is never into the unknown."""
        sight = Sight(self.view.board)
        return self._is_walking() and (sight.may_run_to(square) or sight.is_marked_safe(square))

    def paint(self, canvas: Canvas) -> None:
        if self._trail:
            canvas.repaint_in(0)
        super().paint(canvas)
