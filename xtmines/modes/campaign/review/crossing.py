"""The review of a crossing: its route, its longest pauses and its guesses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from xtmines.coach.postmortem import was_proved_safe
from xtmines.core.events import Died, Event, Spread, Walked
from xtmines.core.game import SECOND
from xtmines.core.gestures.playing import are_one_gesture, ends_a_gesture
from xtmines.core.grid import Square
from xtmines.core.match import Match, replay_as
from xtmines.core.record import Record, TimedMove
from xtmines.dealer.tour.careful import Walk
from xtmines.modes.campaign.review.figures import ends_a_pause
from xtmines.modes.campaign.review.moments import Guess, Moment, Pause, waiting_at, weigh_guesses
from xtmines.modes.campaign.review.routes import Route, careful_route, route_over
from xtmines.modes.campaign.rules.game import Campaign, State

PAUSES_SHOWN = 3
_SHORTEST_PAUSE = SECOND


@dataclass(frozen=True)
class Review:
    """All that a debrief tells of one field."""

    #: As play on the field ended.
    game: Campaign
    #: Up to then, so that it holds no later field and no free roaming.
    record: Record
    route: Route
    #: None if the field is too tangled for the careful player.
    careful: Route | None
    careful_walk: Walk | None
    #: Longest first.
    pauses: list[Pause]
    guesses: list[Guess]
    #: Where the rules pay for proof, the step that forfeited it, survived or not.
    first_guess: Guess | None

    @property
    def proved_steps(self) -> int:
        fatal = [d for d in self.game.deaths[::-1][: self.game.level.deaths] if not d.piece]
        return self.route.steps - len(self.guesses) - len(fatal)


def review_last_field(record: Record) -> Review:
    """Raises `Problem` if the record does not follow."""
    match, observer = _observe_last_field(record)
    game = match.game
    careful, walk = careful_route(game.rules, game.level.deal.layout) or (None, None)
    return Review(
        game,
        replace(match.record, notes=record.notes),
        route_over(game.field, observer.steps, list(observer.entered)),
        careful,
        walk,
        [pause._replace(waiting=waiting_at(pause.moment)) for pause in observer.longest],
        [guess for moment, steps in observer.unproved for guess in weigh_guesses(moment, steps)],
        observer.first_guess and weigh_guesses(*observer.first_guess)[0],
    )


def is_flawless(record: Record) -> bool:
    """Whether the last field was crossed with every step proved, no death and no paid aid."""
    match, observer = _observe_last_field(record)
    tally = match.game.level.tally
    return tally is not None and not (tally.deaths or tally.charges or observer.unproved)


def route_of(record: Record) -> Route:
    """Over the last field. Raises `Problem`."""
    match, observer = _observe_last_field(record)
    return route_over(match.game.field, observer.steps, list(observer.entered))


def proofs_of(record: Record, check_time: Callable[[], None]) -> tuple[int, int]:
    """Over all fields: the guesses that were survived, and the crossings with every step proved.

    Raises `Problem`, as `check_time` does.
    """
    match, guesses, proved = replay_as(Campaign, record), 0, 0
    for first in _starts_of_fields(record):
        observer = _observe(match, record, first, check_time)
        level = match.game.level
        guesses += sum(len(steps) for _, steps in observer.unproved)
        proved += bool(level.tally) and not (level.deaths or observer.unproved)
    return guesses, proved


def _observe_last_field(record: Record) -> "tuple[Match[Campaign], _Observer]":
    match = replay_as(Campaign, record)
    return match, _observe(match, record, _starts_of_fields(record)[-1])


def _starts_of_fields(record: Record) -> list[int]:
    """How many moves lie before each."""
    return [0, *(n for n, timed in enumerate(record.moves, 1) if timed.move.verb == "next")]


def _observe(
    match: Match[Campaign], record: Record, first: int, check: Callable[[], None] = lambda: None
) -> "_Observer":
    """Plays on to the field that begins after `first` moves, and through it."""
    moves = record.moves
    for timed in moves[len(match.record.moves) : first]:
        match.repeat(timed)
    observer = _Observer(match, first)
    for timed in _while_in_play(match, moves[first:], record.until):
        observer.play(timed)
        check()
    observer.end_pause()  # The time may have run out on it.
    return observer


def _while_in_play(
    match: Match[Campaign], moves: list[TimedMove], until: int
) -> Iterator[TimedMove]:
    """Each move once its time has come, which may be too late."""
    for timed in moves:
        if match.game.state is State.PLAYING:
            match.advance(timed.at)
        if match.game.state is not State.PLAYING:
            return
        yield timed
    if match.game.state is State.PLAYING:
        match.advance(until)


class _Observer:
    """Plays a level's moves, and notes what the player could see before each gesture."""

    def __init__(self, match: Match[Campaign], moves: int) -> None:
        self._match, self._game = match, match.game
        self._moves = moves
        self._last: TimedMove | None = None
        #: On the level's clock.
        self._last_acted = 0
        self._seen = self._moment()
        self.steps: list[Square] = []
        start = self._game.field.man
        self.entered = dict.fromkeys(self._from_the_start(start))
        #: What was waiting is worked out only for those that remain.
        self.longest: list[Pause] = []
        self._has_just_died = False
        self.unproved: list[tuple[Moment, list[Square]]] = []
        self.first_guess: tuple[Moment, list[Square]] | None = None

    def _from_the_start(self, start: Square) -> Iterator[Square]:
        """What extended automark has walked before the first move."""
        walked = self._game.field.walked
        for ring in self._game.grid.rings(start, walked.__contains__):
            yield from filter(walked.__contains__, ring)

    def _moment(self) -> Moment:
        game = self._game
        return Moment(self._moves, game.level.milliseconds, game.field.man, game.situation())

    def play(self, timed: TimedMove) -> None:
        if ends_a_pause(timed.move):
            if not (self._last and are_one_gesture(self._last, timed)):
                self._seen = self._moment()
            self.end_pause()
        square = timed.move.square if timed.move.verb == "step" else None
        is_guess = square is not None and not self._is_proved(square)
        level = self._game.level
        steps = level.steps
        events = self._match.repeat(timed)
        if level.judge and not self.first_guess:
            # Where points hang on proof, the rules have the last word on the first guess.
            is_guess = level.first_guess is not None
            self.first_guess = level.first_guess and (self._seen, [level.first_guess])
        self._moves += 1
        self._last = None if ends_a_gesture(events) else timed
        self._note_ground(events)
        self._has_just_died |= any(isinstance(event, Died) for event in events)
        if square and self._game.level.steps > steps:
            self.steps.append(square)
            if is_guess and not self._has_just_died:
                self._note_guess(square)

    def end_pause(self) -> None:
        now = self._game.level.milliseconds
        began, self._last_acted = self._last_acted, now
        if now - began >= _SHORTEST_PAUSE:
            moment = self._moment()._replace(milliseconds=began)
            self.longest.append(Pause(moment, now - began, None, self._has_just_died))
            self.longest.sort(key=lambda pause: -pause.milliseconds)
            del self.longest[PAUSES_SHOWN:]
        self._has_just_died = False

    def _is_proved(self, square: Square) -> bool:
        """A gesture is judged by the screen before it, but a drag does look out for each new 0."""
        field = self._game.field
        if square in field.walked or square in field.ticks:
            return True
        beside = (other for other in field.grid.neighbours(square) if other in field.walked)
        zeros = (other for other in beside if field.count_at(other) == 0)
        if any(square in field.terrain.sight_of(field.grid, zero) for zero in zeros):
            return True
        return was_proved_safe(self._seen.situation, square)

    def _note_guess(self, square: Square) -> None:
        if not (self.unproved and self.unproved[-1][0] is self._seen):
            self.unproved.append((self._seen, []))
        self.unproved[-1][1].append(square)

    def _note_ground(self, events: list[Event]) -> None:
        field = self._game.field
        for event in events:
            if isinstance(event, Walked):
                self.entered.setdefault(event.square)
            elif isinstance(event, Spread):
                opened = (s for ring in event.rings for s in ring if s in field.walked)
                self.entered |= dict.fromkeys(opened)
