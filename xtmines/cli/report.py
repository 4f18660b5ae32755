"""The campaign as the headless protocol shows it."""

from xtmines.field.grid import Square
from xtmines.games.board import Board, Tile
from xtmines.games.campaign.game import Campaign

_UNKNOWN = "#"
_SYMBOLS = {
    Tile.SAFE_MARK: "s",
    Tile.BOMB_MARK: "b",
    Tile.CRATER: "x",
    Tile.TOMBSTONE: "T",
    Tile.GOAL: "G",
    Tile.BOMB: "*",
    Tile.FOUND_BOMB: "*",
    Tile.WRONG_SAFE: "!",
    Tile.WRONG_BOMB: "!",
}


def describe(game: Campaign) -> dict[str, object]:
    """All that the window shows. The seed is left out, since it would give the field away."""
    board = game.board()
    tombstones = sorted(square for square, tile in board.tiles.items() if tile is Tile.TOMBSTONE)
    return {
        "state": game.state,
        "ending": game.ending,
        "rank": game.rank_name,
        "score": game.score,
        "lives": game.lives,
        "grenades": game.grenades,
        "bombs": game.bombs,
        "seconds_left": game.seconds_left,
        "man": game.field.man,
        "count": game.field.count,
        "board": _rows(board),
        "tombstones": [(*square, board.counts.get(square)) for square in tombstones],
    }


def _rows(board: Board) -> list[str]:
    symbols: dict[Square, str] = {square: str(count) for square, count in board.counts.items()}
    for square, tile in board.tiles.items():
        if tile is not Tile.CRATER or square not in board.counts:
            symbols[square] = _SYMBOLS[tile]
    rows = [[_UNKNOWN] * board.grid.width for _ in range(board.grid.height)]
    for (x, y), symbol in symbols.items():
        rows[y][x] = symbol
    return ["".join(row) for row in rows]
