"""Shows hints, post-mortems and, after the game, the odds. The worker does the thinking."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from xtmines.field.grid import Square
from xtmines.field.layout import Layout
from xtmines.games.events import Died, Event, HintAsked, Marked, Warned
from xtmines.logic.situation import Situation
from xtmines.ui.field.risks import Risk
from xtmines.ui.field.view import FieldView
from xtmines.ui.kit.canvas import Canvas
from xtmines.ui.kit.notices import sentence
from xtmines.ui.kit.worker import Job
from xtmines.ui.play.status import Status

if TYPE_CHECKING:
    from xtmines.ui.app import App

_HINT = "icon/hint"


class Advice(NamedTuple):
    text: str
    square: Square | None = None
    ring: str = "over/hint"
    #: The numbers behind it, as they stood. A blast may have lowered them since.
    because: Mapping[Square, int] = {}
    icon: str = _HINT
    #: A hint to go to the square. That may take a mark first, so it outlasts marks.
    is_safe_step: bool = False

    @property
    def is_warning(self) -> bool:
        return self.icon != _HINT


class Survey(NamedTuple):
    risks: dict[Square, Risk]
    route: list[Square]
    text: str


class Coach:
    def __init__(self, app: "App", view: FieldView) -> None:
        self._app = app
        self._view = view
        self.advice: Advice | None = None
        self.survey: Survey | None = None
        self._job: Job | None = None

    @property
    def status(self) -> Status | None:
        if self.survey:
            return Status(self.survey.text, "icon/eye")
        advice = self.advice
        return Status(advice.text, advice.icon, advice.is_warning) if advice else None

    def follow(self, events: list[Event]) -> None:
        """Drop advice that a move has outdated, and take up what its events call for."""
        self.stop()
        is_marking = any(isinstance(event, Marked) for event in events)
        if not (is_marking and self.advice and self.advice.is_safe_step):
            self.advice = None
        for event in events:
            match event:
                case HintAsked():
                    self._think(_hint, event.situation)
                case Died():
                    self._think(_post_mortem, event)
                    break
                case Warned():
                    self.advice = Advice(
                        event.text, event.square, "over/warning", {}, "tile/bomb-mark"
                    )

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._show_survey(None)

    def toggle_survey(self, situation: Situation, dealt: Layout | None) -> None:
        """`dealt` is a walking game's field before any blast, for the route."""
        was_shown = self.survey is not None
        self.stop()
        if not was_shown:
            self._job = self._app.worker.submit(
                lambda: _survey(situation, dealt), self._show_survey
            )

    def _show_survey(self, survey: Survey | None) -> None:
        self.survey = survey
        self._view.tiles.set_risks(survey.risks if survey else {})

    def _think(self, about: Callable[..., Advice], subject: object) -> None:
        self._job = self._app.worker.submit(
            lambda: about(subject), self._advise, lambda why: self._advise(Advice(sentence(why)))
        )

    def _advise(self, advice: Advice) -> None:
        self.advice = advice
        if advice.square and not advice.is_warning:
            self._app.sound("hint")
            self._view.camera.follow(advice.square)

    def paint(self, canvas: Canvas) -> None:
        view = self._view
        if self.survey:
            view.brush.highlight(self.survey.route)
        elif self.advice and not view.is_exploding:
            view.brush.show_reasons(self.advice.because)
            view.brush.sprite(self.advice.ring, filter(None, [self.advice.square]), size=1.4)


def _hint(situation: Situation) -> Advice:
    from xtmines.logic.hints import Verdict, hint

    found = hint(situation)
    counts = situation.position.counts
    because = {square: counts[square] for square in found.because}
    is_safe_step = found.verdict is Verdict.SAFE and found.square not in situation.bomb_marks
    return Advice(found.text, found.square, because=because, is_safe_step=is_safe_step)


def _post_mortem(death: Died) -> Advice:
    from xtmines.logic.postmortem import explain_death

    found = explain_death(death.before, death.bomb, by_grenade=death.by_grenade)
    counts = death.before.position.counts
    because = {square: counts[square] for square in found.because}
    is_outdated = death.before.goal is not None and because
    text = found.text + (" (Shown as before the blast.)" if is_outdated else "")
    lead = "Your own grenade! " if death.by_grenade else "Boom! "
    return Advice(lead + text, death.bomb, "over/danger", because, "icon/skull")


def _survey(situation: Situation, dealt: Layout | None) -> Survey:
    from xtmines.logic.odds import odds
    from xtmines.logic.postmortem import logical_route

    position = situation.position
    touched = {square for number in position.counts for square in position.grid.neighbours(number)}
    risks = {
        square: Risk(chance, is_remote=square not in touched)
        for square, chance in odds(position).items()
        if square not in position.known_clear
    }
    noun = situation.noun
    text = f"What the numbers tell: a tick is safe, a {noun} is certain, the rest are per cent."
    route = logical_route(dealt) if dealt else []
    if route:
        is_whole = route[-1] == situation.goal
        text += f" Framed: {'a route that logic could take' if is_whole else 'how far logic gets'}."
    return Survey(risks, route, text)
