"""Lessons: tiny fields under the real rules, with a sergeant who says what to do next."""

from functools import partial
from itertools import takewhile

from xtmines.core.board import Tile
from xtmines.core.events import Crossed, Event, Thrown
from xtmines.core.gestures.sight import Sight
from xtmines.core.grid import Square
from xtmines.core.moves import USE, Move
from xtmines.modes.campaign.rules.kit.explosive import Explosive
from xtmines.modes.campaign.screens.field.buttons import TIPS
from xtmines.modes.campaign.screens.field.crossing import Crossing
from xtmines.modes.campaign.screens.field.field_bar import kit_button
from xtmines.modes.campaign.screens.field.pack import SLOTS, TAKE_KIT
from xtmines.modes.campaign.screens.lessons.course import Course, LessonStep
from xtmines.modes.campaign.screens.lessons.sergeant import Sergeant
from xtmines.platform.input import KeyPress
from xtmines.ui.dialogs import Menu, nothing
from xtmines.ui.field.lens import LARGEST_SIDE, USUAL_SIDE
from xtmines.ui.panel.bar import paint_bar
from xtmines.ui.panel.status import Status, lay_out, paint_status
from xtmines.ui.play.field_input import Tool
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.widgets import Button

_BRIEFING_HEIGHT = 96
_TALLEST_LESSON = 560
_BUTTON_WIDTH = 124
_AIM_AGAIN = "Not yet. <<Press {grenade}|Tap its button>> to aim again, at the ringed square."
# His own way may be as good as the sergeant's, so this does not call it wrong.
_STRAYED = "The lesson goes on at the ringed square. Bring him back, or find the flag yourself."
_STRAYED_AIMING = (
    "Not from here, soldier. <<Press Esc|Tap Put back>>, and bring him back to the ringed square."
)
#: The buttons that each kind of order needs. An aid's is named in the order.
_BUTTONS = {"aiming": (TAKE_KIT, SLOTS[0]), "pencil": ("Pencil",)}
#: The orders that spend a piece.
_THROWS = ("thrown", USE)
_OUT_OF_GRENADES = "That was his last grenade. Press Restart to take the lesson again."
_SPENT = "Not where I meant, and a piece works only once. Press Restart, or find the flag yourself."
_SPOILED = "It cannot go there any more: he has walked too near. Press Restart to try it again."
_WRONG_START = (
    "Not there, soldier. <<Press Esc, then {grenade}|Tap Put back, take it again>>, "
    "and pick the ringed square."
)
_AFTER_A_DEATH = "A bomb got him! No harm done here. The line below the field tells what happened."


class LessonScreen(Screen):
    """One lesson, with the sergeant above its field."""

    uses_focus = False

    def __init__(self, services: Services, course: Course, number: int = 0) -> None:
        self._services = services
        self._course = course
        self.number = number
        self.lesson = course.lessons[number]
        self.crossing = crossing = Crossing(
            services, self.lesson.begin(), save=None, is_lesson=True
        )
        self.game, self.view, self.parts = crossing.game, crossing.view, crossing.parts
        self.play, self.input = crossing.play, crossing.input
        self.play.listeners.append(self._on_events)
        self.play.commands.add(
            new_game=partial(self._go_to, number),
            help=partial(services.navigator.open_help, "campaign", book=course.help_file),
            menu=self._open_menu,
        )
        self._step = 0
        #: Where the sergeant's orders have left the man. None after a chord, which ends anywhere.
        self._post: Square | None = self.game.field.man
        #: As it was when progress was last looked at.
        self._walked = set(self.game.field.walked)
        self._pieces = len(self.game.kit)
        #: What his kit has changed without a blast.
        self._changed: set[Square] = set()
        #: What the camera was last turned to.
        self._shown: object = None
        if self.lesson.memory_key:
            services.preferences.remember(**{self.lesson.memory_key: "yes"})

    @property
    def step(self) -> LessonStep | None:
        """None once the man has crossed or died."""
        return None if self.game.tallies or self.game.deaths else self.lesson.steps[self._step]

    @property
    def _deserted_post(self) -> Square | None:
        step, post = self.step, self._post
        if not (step and post) or step.suits(self.game.field.man, post) or self._may_throw:
            return None
        return post

    @property
    def _may_throw(self) -> bool:
        """Any square in range will do for the throw that is ordered: for a blast, any 0."""
        field, steps = self.game.field, self.lesson.steps[self._step :]
        throw = takewhile(lambda step: step.until.verb in ("aiming", *_THROWS), steps)
        piece, targets = self.lesson.piece, (target for step in throw for target in step.ring[:1])
        is_safe = field.count == 0 or not isinstance(piece, Explosive)
        return is_safe and any(not piece.why_not(field, (target,)) for target in targets)

    def _choices(self) -> list[Button]:
        is_last = self.number + 1 == len(self._course.lessons)
        skip = Button("Skip", self._skip, "Go on to the next lesson.")
        skip_all = Button("Skip all", self._skip_all, "Go to the field with no more lessons.")
        leave_tip = self._services.preferences.tip("Leave the lesson.", "menu")
        return [
            self.play.commands.button("Restart", "new_game", "Take this lesson from its start."),
            *[skip] * (not is_last),
            *[skip_all] * bool(self._course.skip_all),
            Button("Leave", self._leave, leave_tip),
        ]

    def _skip(self) -> None:
        if self._course.skip_all:
            self._course.on_passed(self.lesson)
        self._go_to(self.number + 1)

    def _skip_all(self) -> None:
        self.close()
        (self._course.skip_all or nothing)()

    def _leave(self) -> None:
        self.close()
        self._course.on_left()

    def _tabs(self) -> list[Button]:
        tabs = [
            Button(str(n + 1), partial(self._go_to, n), lesson.title, is_on=n == self.number)
            for n, lesson in enumerate(self._course.lessons)
        ]
        return tabs * (len(tabs) > 1)

    def _open_menu(self) -> None:
        entries = [Button("Go on", nothing), *self._choices()]
        if self._services.desktop.sizing.is_compact and self._tabs():
            entries.insert(-1, Button("Choose a lesson", self._open_list))
        self.stack.push(Menu(self._course.title, entries))

    def _open_list(self) -> None:
        entries = [Button(f"{tab.label}. {tab.tip}", tab.action) for tab in self._tabs()]
        self.stack.push(Menu(self._course.title, [*entries, Button("Back", nothing)]))

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action == "confirm" and self.step is None:
            self._go_to(self.number + bool(self.game.tallies))
            return True
        return super().on_key(press, action)

    def _on_events(self, events: list[Event]) -> None:
        self._changed.update(*(event.changed for event in events if isinstance(event, Thrown)))
        self._follow_progress()
        if Crossed() in events:
            self._services.sounds.play("promotion")
            self._course.on_passed(self.lesson)

    def update(self) -> None:
        super().update()
        self._follow_progress()
        self._show_step()

    def _show_step(self) -> None:
        """On a phone the field may be wider than its view. A player's own pan is left alone."""
        step, man = self.step, self.game.field.man
        moment = (step, man, self.crossing.is_aiming)
        if step and moment != self._shown and not self.view.is_exploding:
            self._shown, post = moment, self._deserted_post
            flag = [self.game.field.layout.flag] * (step.until.verb == "crossed")
            spoken_of = [*step.ring, *step.suspects, *step.because, *step.shows, *flag]
            marked = [post] if post else spoken_of
            self.view.turn_to([man, *marked])

    def _follow_progress(self) -> None:
        newly_walked = self.game.field.walked - self._walked
        self._walked |= newly_walked
        while self._holds(self.lesson.steps[self._step].until) or self._is_past(newly_walked):
            done = self.lesson.steps[self._step].until
            self._post = {"at": done.square, "walked": None}.get(done.verb, self._post)
            self._step += 1
            # The sergeant's next order may be a click, which a tool in hand would spoil.
            if self.lesson.steps[self._step].until.verb != done.verb:
                self.input.tool = Tool.GO

    def _is_past(self, newly_walked: set[Square]) -> bool:
        """Whether he has run through or beyond this step's square, or blown up a later target."""
        conditions = (step.until for step in self.lesson.steps[self._step :])
        walk = takewhile(lambda condition: condition.verb == "at", conditions)
        is_blown = any(throw.square and self._holds(throw) for throw in self._throws_to_come)
        return is_blown or any(condition.square in newly_walked for condition in walk)

    @property
    def _throws_to_come(self) -> list[Move]:
        steps = self.lesson.steps[self._step :]
        return [step.until for step in steps if step.until.verb in _THROWS]

    def _holds(self, condition: Move) -> bool:
        game, square = self.game, condition.square
        if condition.verb == USE:
            return self._changed.union(game.field.craters).issuperset(condition.squares)
        if square:
            is_blank = Sight(self.view.board).is_blank(square)
            return {
                "at": game.field.man == square,
                "bomb": game.field.marks.get(square) is Tile.BOMB_MARK,
                "thrown": square in game.field.craters,
                "walked": square in game.field.walked,
                "pencil": square in self.input.pencil.marks or not is_blank,
            }[condition.verb]
        return {
            "aiming": self.crossing.is_aiming or len(game.kit) < self._pieces,
            "thrown": len(game.kit) < self._pieces,
            "hinted": game.level.hints > 0 or self.play.panel.coach.is_hinting,
            "aid": condition.word in game.aids,
            "crossed": False,  # The last step stays until `step` gives None.
        }[condition.verb]

    def _go_to(self, number: int) -> None:
        if number < len(self._course.lessons):
            self.stack.replace(self, LessonScreen(self._services, self._course, number))
        else:
            self.close()
            self._course.finish()

    @property
    def _picked(self) -> tuple[Square, ...]:
        """So far, for a piece that takes two squares."""
        return self.crossing.aiming.chosen if self.crossing.aiming else ()

    @property
    def _is_out_of_kit(self) -> bool:
        return bool(self._throws_to_come) and not self.game.kit

    def _paint_step(self, canvas: Canvas) -> None:
        if self.view.is_exploding or self._is_out_of_kit:
            return
        if post := self._deserted_post:
            self.view.brush.sprite("over/hint", [post], size=1.1)
        elif step := self.step:
            # Of two counts on a square, the sergeant means the tripod's.
            numbers = (n for s in step.because for n in self.view.board.numbers_on(s)[-1:])
            counts = {number: self.view.board.number(number) for number in numbers}
            self.view.brush.show_reasons({s: n for s, n in counts.items() if n is not None})
            ring = [square for square in step.ring if square not in self._picked]
            self.view.brush.sprite(
                "over/hint", ring[:1] if step.until.verb == USE else ring, size=1.1
            )
            self.view.brush.sprite("over/warning", step.suspects, size=1.1)

    def paint(self, canvas: Canvas) -> None:
        sergeant = self._sergeant()
        status = Status("Crossed!", "tile/goal") if self.game.tallies else self.crossing.status()
        if canvas.is_compact:
            self._paint_compact(canvas, sergeant, status)
            return
        places = lay_out(canvas)
        above = places.field.centred(places.status.width, min(places.field.height, _TALLEST_LESSON))
        briefing, field = above.cut_top(_BRIEFING_HEIGHT, 14)
        self.crossing.paint_field(canvas, field.inset(0, 6), self._paint_step)
        briefing = briefing.centred(min(briefing.width, 860), briefing.height)
        sergeant.paint(canvas, briefing, self._tabs(), self._onward())
        # Nothing is scored or timed here, so the status line has the readouts' row.
        canvas.notice_area = places.status
        line = places.status._replace(y=places.readouts.bottom - places.status.height)
        paint_status(canvas, line, status)
        buttons = [*self._tools(), *self._choices()]
        row = places.buttons.centred(_BUTTON_WIDTH * len(buttons), places.buttons.height)
        widgets.button_row(canvas, row, buttons)

    def _paint_compact(self, canvas: Canvas, sergeant: Sergeant, status: Status) -> None:
        briefing, rest = sergeant.split(canvas)
        places = lay_out(canvas, rest, status, has_readouts=False)
        field, grid = places.field, self.game.field.grid
        if briefing.width == canvas.area.width:  # His words stand close above a low field.
            side = min(LARGEST_SIDE, max(USUAL_SIDE, field.width / grid.width))
            field = field.centred(field.width, min(field.height, side * (grid.height + 1)))
            briefing = briefing.moved(0, field.y - places.field.y)
        self.crossing.paint_field(canvas, field, self._paint_step)
        sergeant.paint_compact(canvas, briefing)
        canvas.notice_area = places.status
        if self.game.tallies and (onward := self._onward()):
            widgets.button(canvas, places.status, onward)
        else:
            paint_status(canvas, places.status, status)
        paint_bar(canvas, places.buttons, self._bar())

    @property
    def _began_with_marks(self) -> bool:
        return any(move.verb == "bomb" for move in self.lesson.opening)

    def _bar(self) -> list[Button]:
        menu = self.play.commands.button("Menu", "menu", "Leave, or choose a lesson.")
        choices = {spec.label: spec for spec in self._choices()}
        ways = [choices["Restart"], choices.get("Skip all", choices.get("Skip")), menu]
        if self.game.deaths and (again := self._onward()):
            return [again, *filter(None, ways[1:])]
        if self.game.tallies:
            return list(filter(None, ways))
        verbs = {step.until.verb for step in self.lesson.steps}
        tools = [
            *[kit_button(self.stack, self.crossing)] * ("aiming" in verbs),
            *[self.input.mark_button()] * ("bomb" in verbs or self._began_with_marks),
            *(
                tool._replace(detail=tool.detail.rpartition(" ")[2] * ("hinted" in verbs))
                for tool in self._tools()
                if tool.name not in _BUTTONS["aiming"]
            ),
        ]
        return [
            *(t._replace(icon="icon/hint") if t.name == "hint" else t for t in tools),
            *filter(None, ways),
        ]

    def _tools(self) -> list[Button]:
        """Of a battle's buttons, the hint and those that this lesson teaches."""
        orders = [step.until for step in self.lesson.steps]
        taught = {
            "hint",
            *(name for order in orders for name in _BUTTONS.get(order.verb, [order.word])),
        }
        tools = [tool for tool in self.crossing.buttons() if (tool.name or tool.label) in taught]
        if any(order.verb == "hinted" for order in orders):
            return tools  # Their prices are what it teaches.
        free = self.play.commands.button("Hint", "hint", TIPS["hint"], detail="free here")
        return [free if tool.name == "hint" else tool for tool in tools]

    def _orders(self, step: LessonStep) -> str:
        piece = self.lesson.piece
        if self.view.is_exploding:
            return "Heads down!" if isinstance(piece, Explosive) else "Stand by."
        if self._is_out_of_kit:
            return _OUT_OF_GRENADES if piece == self.game.rules.supply else _SPENT
        if self._deserted_post:
            return _STRAYED_AIMING if self.crossing.is_aiming else _STRAYED
        if step.until.verb == USE and piece.why_not(self.game.field, (step.ring[0],)):
            return _SPOILED
        if self._picked and self._picked[0] not in step.ring:
            return _WRONG_START
        is_ready = step.until.verb not in _THROWS or self.crossing.is_aiming
        return step.text if is_ready else _AIM_AGAIN

    def _sergeant(self) -> Sergeant:
        lesson, count = self.lesson, len(self._course.lessons)
        praise = f"Well done! {lesson.praise}"
        verdict = praise if self.game.tallies else _AFTER_A_DEATH
        worded = self._services.preferences.with_keys
        return Sergeant(
            lesson.title,
            f"{self.number + 1} of {count}" * (count > 1),
            worded(self._orders(self.step) if self.step else verdict),
            [worded(text) for text in (praise, _STRAYED, *(step.text for step in lesson.steps))],
            bool(self.game.tallies),
        )

    def _onward(self) -> Button | None:
        """Once the man has crossed or died."""
        if self.step:
            return None
        is_done, is_last = bool(self.game.tallies), self.number + 1 == len(self._course.lessons)
        onward = self._course.way_out if is_last else "Next lesson"
        action = partial(self._go_to, self.number + is_done)
        tip = self._services.preferences.tip("Go on.", "confirm")
        return Button(onward if is_done else "Try again", action, tip, is_primary=True, name="on")
