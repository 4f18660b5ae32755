"""Leaving out of a very long run the moves that changed nothing: pacing about, and idle marks."""

from collections.abc import Iterator
from itertools import product

from xtmines.core.board import Tile
from xtmines.core.grid import Square
from xtmines.core.moves import Move
from xtmines.core.record import TimedMove
from xtmines.modes.campaign.packing.run import Run, is_act, new_match
from xtmines.modes.campaign.packing.times import PAUSE
from xtmines.modes.campaign.rules.game import Campaign


def thinned(run: Run, *, keeps_marks: bool) -> Run:
    """With the same ground won at the same times. `keeps_marks` keeps each bomb's first mark.

    Where leaving acts out would make a pause, or change one, the man steps on the spot instead.
    """
    whole, thin = new_match(run.day).game, new_match(run.day).game
    later_acts = iter([*(at for at, move in run.moves if is_act(move)), run.milliseconds][1:])
    moves: list[TimedMove] = []
    last_act = None
    for at, move in run.moves:
        before, man, aids = _progress(whole), whole.field.man, set(whole.aids)
        whole.play(move)
        next_act = next(later_acts) if is_act(move) else None
        starts_clock = next_act is not None and last_act is None
        needed: Iterator[Move] = iter(())
        if _progress(whole) != before or starts_clock:
            needed = _with_what_it_needs(move, thin, man, aids)
        elif keeps_marks and _marks_a_new_bomb(move, thin):
            needed = iter([move])
        elif next_act is not None and last_act is not None and next_act - last_act >= PAUSE:
            needed = iter([Move("step", thin.field.man)])
        for kept in needed:
            thin.play(kept)
            # A hint's or a switch's helpers share the last act's time, and so end no pause.
            moves.append(TimedMove(at if is_act(move) or kept == move else last_act or 0, kept))
            last_act = at if is_act(move) else last_act
    return run._replace(moves=moves)


def _progress(game: Campaign) -> tuple[object, ...]:
    field, level = game.field, game.level
    ground = (len(field.walked), len(field.ticks), len(field.craters), len(game.kit))
    return (*ground, level.hints, len(level.aids_used), game.lives, game.ending)


def _marks_a_new_bomb(move: Move, thin: Campaign) -> bool:
    field = thin.field
    is_new = move.square in field.layout.bombs and move.square not in field.marks
    return move.verb == "bomb" and is_new


def _with_what_it_needs(move: Move, thin: Campaign, man: Square, aids: set[str]) -> Iterator[Move]:
    """Each is played before the next is asked for. `man` and `aids` are the whole run's."""
    for aid in sorted(aids ^ thin.aids):
        yield Move(aid, word="on" if aid in aids else "off")
    if move.verb in ("throw", "automark", "extended") and thin.field.man != man:
        yield Move("step", man)
    if move.verb == "step" and move.square and thin.field.marks.get(move.square) is Tile.BOMB_MARK:
        yield Move("bomb", move.square)
    if move.verb == "hint" and thin.situation() == thin.level.hinted:  # It would be free.
        squares = product(range(thin.grid.width), range(thin.grid.height))
        yield Move("safe", next(filter(thin.field.is_unknown, squares)))
    yield move
