"""What a game shows, as plain data: all that the frozen games know of Python names.

When a name changes, change it here. The keys and values are frozen with the games. Wording is
left out, since it is no rule.
"""

import hashlib
import json

from xtmines.core.catalogue import game_class
from xtmines.core.errors import Problem
from xtmines.core.events import (
    Crossed,
    Died,
    Ended,
    Exploded,
    HintAsked,
    LevelBegan,
    Marked,
    Spread,
    Thrown,
    Walked,
    Warned,
)
from xtmines.core.match import resume, start
from xtmines.core.moves import Refused, Unreadable, parse_move
from xtmines.core.record import parse_record
from xtmines.modes.campaign.rules.events import CrateOpened, Rescued
from xtmines.modes.campaign.rules.medals import medal_for
from xtmines.modes.duel.rules import Missed


def begin(record, *, chosen=False):
    """The game before its first move. Its seed deals every field but a `chosen` first one."""
    field = record.deals[0] if chosen else None
    return start(game_class(record.setup.game), record.setup, field, **record.notes)


def resumed(record):
    return resume(game_class(record.setup.game), record)


def attempt(match, at, move):
    """Let the time pass and try the move. Gives what happened."""
    happened = [_event(event) for event in match.advance(at)]
    try:
        if move != "wait":
            happened += map(_event, match.play(parse_move(move)))
    except Refused:
        happened.append("refused")
    except Unreadable:
        happened.append("unreadable")
    return happened


def steps(case):
    """The record's moves, with the waits and refused moves that no record holds in between."""
    record = parse_record(case["record"].encode())
    moves = [(timed.at, str(timed.move)) for timed in record.moves]
    for index, at, move in case["between"]:
        moves.insert(index, (at, move))
    return record, moves


def digest(value):
    return hashlib.shake_128(json.dumps(value, sort_keys=True).encode()).hexdigest(2)


def state(game):
    facts = {"now": game.now, "ending": game.ending, "ticking": game.is_clock_running}
    return facts | _FACTS[game.setup.game](game) | _board(game.board())


def final_state(game):
    """As it reads back from JSON, with the board as a digest."""
    facts = json.loads(json.dumps(state(game)))
    return facts | {part: digest(facts[part]) for part in ("counts", "tiles")}


def may_begin(record_text):
    try:
        record = parse_record(record_text.encode())
        begin(record, chosen=bool(record.deals))
    except Problem:
        return False
    return True


def _board(board):
    tiles = sorted((square, tile.value) for square, tile in board.tiles.items())
    return {"man": board.man, "counts": sorted(board.counts.items()), "tiles": tiles}


def _campaign(game):
    return {
        "state": game.state,
        "rank": game.rank_name,
        "score": game.score,
        "lives": game.lives,
        "grenades": game.grenades,
        "bombs": game.bombs,
        "count": game.field.count,
        "milliseconds left": game.milliseconds_left,
        "penalty": game.penalty,
        "aids": sorted(game.aids),
        "fair": game.level.deal.is_fair,
        "deaths": len(game.deaths),
        "crossings": [[tally.points, tally.milliseconds] for tally in game.tallies],
    } | (_tour(game) if game.rules.ground else {})


def _tour(game):
    board, level = game.board(), game.level
    ground = {kind.name: sorted(board.terrain.squares_of(kind)) for kind in board.terrain.KINDS}
    del ground["barriers"]  # They are many and never change, and the record holds them.
    return {
        "ground": digest([ground, sorted((at, board.number(at)) for at in board.sighted)]),
        "walked": digest([sorted(board.walked), sorted(board.ticks)]),
        "level": [level.par, level.clock, level.steps, level.comrades, level.bombs_set_off],
        "medals": [medal_for(tally) for tally in game.tallies],
    }


def _landmine(game):
    return {
        "legs": game.legs,
        "steps": game.steps,
        "mines": game.mines_left,
        "fair": game.is_fair,
        "hinted": game.is_hinted,
    }


def _solitaire(game):
    return {
        "flags left": game.flags_left,
        "fair": game.is_fair,
        "hinted": game.is_hinted,
        "clicks": game.clicks,
        "may set record": game.may_set_record,
    }


def _sweep(game):
    return _solitaire(game) | {
        "preset": game.preset,
        "game number": game.game_number,
        "milliseconds": game.milliseconds,
        "seconds": min(999, game.seconds_shown),  # The first release's counter stopped there.
        "3bv": game.three_bv,
        "marks": game.uses_marks,
        "cheat": game.is_cheating,
    }


def _countdown(game):
    return _solitaire(game) | {
        "milliseconds left": game.milliseconds_left,
        "seconds left": game.seconds_left,
    }


def _duel(game):
    seats = {
        seat: {
            "milliseconds left": game.milliseconds_left(seat),
            "misses": [side.misses, side.misses_in_a_row],
            "tiles": digest(_board(game.board(seat))["tiles"]),
        }
        for seat, side in game.sides.items()
    }
    return {"turn": game.turn, "winner": game.winner, "seats": seats}


_FACTS = {
    "campaign": _campaign,
    "landmine": _landmine,
    "sweep": _sweep,
    "countdown": _countdown,
    "duel": _duel,
}

_EVENTS = {
    Walked: lambda event: ["walked", event.origin, event.square],
    Marked: lambda event: ["marked", sorted(event.squares), event.is_removal],
    Spread: lambda event: ["spread", [sorted(ring) for ring in event.rings]],
    Thrown: lambda event: ["thrown", event.origin, event.target],
    Exploded: lambda event: ["exploded", [sorted(wave) for wave in event.waves]],
    Died: lambda event: ["died", event.square, event.bomb, bool(event.piece)],
    Warned: lambda event: ["warned", event.square],
    HintAsked: lambda event: ["hint"],
    CrateOpened: lambda event: ["crate", event.square, event.seconds],
    Rescued: lambda event: ["rescued", event.square],
    Crossed: lambda event: ["crossed"],
    LevelBegan: lambda event: ["level"],
    Ended: lambda event: ["ended", event.ending],
    Missed: lambda event: ["missed", event.seat],
}


def _event(event):
    return _EVENTS[type(event)](event)
