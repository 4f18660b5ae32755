"""Kit that blows squares up, with the preview of the chain that would follow."""

from xtmines.core.board import Board
from xtmines.core.gestures.sight import Sight
from xtmines.core.grid import Square, is_neighbour
from xtmines.modes.campaign.rules.kit.piece import Aim, Effect, Piece, Preview
from xtmines.modes.campaign.rules.minefield import Minefield


class Explosive(Piece):
    """A piece that leaves craters. Its blasts chain and kill as any other."""

    cry = "Fire in the hole!"
    caution = "Chains never go diagonally."

    def struck(self, aim: Aim) -> Aim:
        """The squares that it falls on."""
        return aim

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        """A subclass adds what is out of its reach."""
        what = field.describe_settled(aim[-1])
        return what and f"{what} is no target for {self.one}."

    def use(self, field: Minefield, aim: Aim) -> Effect:
        """What is no target, such as the flag or a barrier, takes no crater."""
        return Effect(blasts=tuple(s for s in self.struck(aim) if not field.describe_settled(s)))

    def is_too_close(self, board: Board, square: Square) -> bool:
        """No bomb lies where a man counts 0, or on a tick."""
        man = board.man
        if man is None or not is_neighbour(square, man):
            return False
        is_counted_clear = board.counts.get(man) == 0 and square in board.sight_of(man)
        return not is_counted_clear and not Sight(board).is_clear(square)

    def preview(self, board: Board, aim: Aim) -> Preview:
        sight = Sight(board)
        struck = [s for s in self.struck(aim) if s in board.ticks or not sight.is_clear(s)]
        bombs = [hit for hit in struck if sight.is_marked_bomb(hit) or sight.is_plain_bomb(hit)]
        chain, sure = _chain(sight, struck), _chain(sight, bombs)
        warning = _warning(board, sure, is_sure=True) or _warning(board, chain, is_sure=False)
        if any(self.is_too_close(board, hit) for hit in struck):
            warning = "Too close! If a bomb goes off next to the man, he dies."
        prospect = _prospect(board, len(sure)) if len(sure) > 1 else ""
        return Preview(chain.union(struck), warning, prospect)


def _chain(sight: Sight, hits: list[Square]) -> frozenset[Square]:
    return frozenset(square for hit in hits for wave in sight.chain_from(hit) for square in wave)


def _warning(board: Board, chain: frozenset[Square], *, is_sure: bool) -> str:
    if not any(board.man and is_neighbour(square, board.man) for square in chain):
        return ""
    if is_sure:
        return "This chain runs right up to the man, and would kill him. Stand further off."
    return "If a bomb lies there, its chain runs right up to the man and kills him."


def is_on_a_safe_zero(board: Board) -> bool:
    """A 0 in marsh says nothing of the corners."""
    man = board.man
    return man is not None and board.counts.get(man) == 0 and man not in board.sighted


def _prospect(board: Board, bombs: int) -> str:
    if is_on_a_safe_zero(board):
        return f"A chain of {bombs} in sight, and on a 0 the man is safe."
    return f"A chain of {bombs} in sight. Hidden bombs may carry it further."
