"""What the replay viewer asks of each game."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from xtmines.core.board import Board
from xtmines.core.game import Game
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.status import Readout

G = TypeVar("G", bound=Game)
Notes = Mapping[str, str]


class Presenter(NamedTuple, Generic[G]):
    """How a game looks in a replay. The record's notes say who played, and in which seat."""

    looks: Callable[[G], Looks]
    readouts: Callable[[G], list[Readout]]
    board: Callable[[G, Notes], Board] = lambda game, _: game.board()
    message: Callable[[G, Notes], str] = lambda game, _: game.message
    #: More readouts, for which the notes are needed.
    figures: Callable[[G, Notes], list[Readout]] = lambda *_: []
