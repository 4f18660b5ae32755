"""The campaign as the headless protocol shows it."""

from collections.abc import Mapping

from xtmines.core.board import Board, Tile
from xtmines.core.grid import Grid, Square
from xtmines.core.kinds import Kind, Sighted
from xtmines.core.terrain import Terrain
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.promotion import Offers

_UNKNOWN = "#"
_NO_COUNT = "~"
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
    facts: dict[str, object] = {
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
        "board": _rows(board, revealed=game.state is not State.PLAYING),
        "tombstones": [
            (*square, board.counts.get(square) if board.is_walked(square) else None)
            for square in tombstones
        ],
    }
    if game.rules.ground:
        level = game.level
        facts |= {"par": level.par, "clock": level.clock, "terrain": _terrain(board, game)}
    if game.rules.has_mixed_kit:
        facts["kit"] = [piece.name for piece in game.kit]
    if game.rules.stars:
        facts["stars"] = game.rules.stars
    if battle := game.level.battle:
        facts["battle"] = battle.name
    if game.level.judge:
        facts["all_proved"] = game.level.first_guess is None if game.level.tally else None
    if game.promotion:
        facts["offers"] = _offers(game.promotion.offers)
    return facts


def _offers(offers: Offers) -> dict[str, object]:
    return {
        "battles": [battle.name for battle in offers.battles],
        "things": offers.things,
        "pay": [battle.pay for battle in offers.battles],
    }


def _terrain(board: Board, game: Campaign) -> dict[str, object]:
    terrain, field = board.terrain, game.field
    facts: dict[str, object] = {
        "start": terrain.start,
        "flag": field.flag,
        **listed(board.grid, terrain, board.sighted),
        "craters": [(*crater, board.counts[crater]) for crater in sorted(field.craters)],
    }
    if game.rules.has_mixed_kit:
        facts["tripods"] = [
            {"square": square, "sight": own.sight, "count": own.bombs}
            for square, own in sorted(field.raised_counts().items())
        ]
        facts["exploded"] = sorted(field.exploded)
    return facts


def listed(
    grid: Grid, terrain: Terrain, sighted: Mapping[Square, Sighted] | None = None
) -> dict[str, list[object]]:
    """Each kind of ground under its name in JSON. Solid clues get their counts, if given."""

    def entry(kind: Kind, square: Square) -> object:
        own = sighted.get(square) if sighted and kind.is_solid else None
        if not kind.is_aimed:
            return (*square, own.bombs) if own else square
        facts = {"square": square, "sight": terrain.sight_of(grid, square)}
        return {**facts, "count": own.bombs} if own else facts

    return {
        kind.json_name or kind.name: [entry(kind, s) for s in sorted(terrain.squares_of(kind))]
        for kind in terrain.KINDS
    }


def _rows(board: Board, *, revealed: bool) -> list[str]:
    symbols = dict.fromkeys(filter(board.is_walked, board.terrain.blind), _NO_COUNT)
    symbols |= {square: str(count) for square, count in board.counts.items()}
    if revealed:
        symbols |= dict.fromkeys(board.terrain.plain_bombs, _SYMBOLS[Tile.BOMB])
    for square, tile in board.tiles.items():
        if tile is not Tile.CRATER or not board.is_walked(square):
            symbols[square] = _SYMBOLS[tile]
    rows = [[_UNKNOWN] * board.grid.width for _ in range(board.grid.height)]
    for (x, y), symbol in symbols.items():
        rows[y][x] = symbol
    return ["".join(row) for row in rows]
