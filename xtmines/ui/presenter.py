"""What the replay viewer asks of each game."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from xtmines.core.board import Board
from xtmines.core.game import Game
from xtmines.core.record import Record
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.advice import Advice
from xtmines.ui.panel.status import Readout, Status

G = TypeVar("G", bound=Game)
Notes = Mapping[str, str]


class Remark(NamedTuple):
    """The coach's word on one move of a replay."""

    status: Status
    #: In the mode's own terms, for its summing up.
    judgement: Enum
    is_guess: bool = False
    #: The safe square that was waiting, with its proof.
    advice: Advice | None = None


class Presenter(NamedTuple, Generic[G]):
    """How a game looks in a replay. The record's notes say who played, and in which seat."""

    looks: Callable[[G], Looks]
    readouts: Callable[[G], list[Readout]]
    board: Callable[[G, Notes], Board] = lambda game, _: game.board()
    message: Callable[[G, Notes], str] = lambda game, _: game.message
    #: More readouts, for which the notes are needed.
    figures: Callable[[G, Notes], list[Readout]] = lambda *_: []
    #: By each move's place in the record. It runs on the worker.
    remarks: Callable[[Record], Mapping[int, Remark]] = lambda _: {}
    #: A sentence on all of a game's remarks.
    summing_up: Callable[[Sequence[Remark]], str] = lambda _: ""
