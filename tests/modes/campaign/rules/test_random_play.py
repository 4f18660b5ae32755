"""What holds whatever the player does."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.modes.campaign.rules.playing import snapshot
from xtmines.core.events import Died
from xtmines.core.grid import Grid
from xtmines.core.match import resume, start
from xtmines.core.moves import Move, Refused
from xtmines.core.orders import CrossingOrder
from xtmines.core.record import parse_record
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.edition import AIDS
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup

VERBS = ["step"] * 12 + ["safe"] * 3 + ["bomb", "throw", "throw", "force", "hint", "next", *AIDS]
seeds = st.integers(0, 2**32)


def around(square):
    x, y = square
    return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {square}


def small_field(rng):
    grid = Grid(rng.randint(4, 9), rng.randint(4, 9))
    return deal(CrossingOrder(grid, rng.randint(1, grid.area // 3), rng.getrandbits(32), False))


def random_move(rng, game):
    verb = rng.choice(VERBS)
    if verb in AIDS:
        return Move(verb, word=rng.choice(["on", "off"]))
    if not Campaign.GRAMMAR[verb]:
        return Move(verb)
    x, y = game.field.man
    reach = rng.choice([1, 1, 2, 4])
    return Move(verb, (x + rng.randint(-reach, reach), y + rng.randint(-reach, reach)))


def turns(seed):
    """The game before each of its moves, with that move."""
    rng = random.Random(seed)
    game = Campaign(campaign_setup(rng.choice(["grunt", "king"])), lambda _: small_field(rng))
    for _ in range(120):
        game.advance(game.now + rng.choice([0, 10, 9000]))
        yield game, random_move(rng, game)


def attempt(game, move):
    try:
        return game.play(move)
    except Refused:
        return None


@given(seeds)
def test_counts_always_match_the_bombs(seed):
    for game, move in turns(seed):
        attempt(game, move)
        bombs, board = game.field.layout.bombs, game.board()
        assert board.counts == {square: len(around(square) & bombs) for square in board.counts}
        assert bombs.isdisjoint(board.counts)
        assert bombs == game.level.deal.layout.bombs - game.field.craters
        assert game.field.man in board.counts.keys() - game.field.tombstones


@given(seeds)
def test_a_route_always_remains(seed):
    for game, move in turns(seed):
        attempt(game, move)
        field = game.field
        ground = set(game.grid.squares()) - field.layout.bombs - field.tombstones
        reached = rim = set(field.walked)
        while rim := {n for square in rim for n in around(square)} & ground - reached:
            reached |= rim
        assert game.grid.goal in reached


@given(seeds)
def test_a_refused_move_changes_nothing(seed):
    refusals = 0
    for game, move in turns(seed):
        before = snapshot(game)
        if attempt(game, move) is None:
            refusals += 1
            assert snapshot(game) == before
    assert refusals


@given(seeds)
def test_a_step_is_allowed_exactly_where_the_rules_say(seed):
    for game, move in turns(seed):
        known, man, square = game.situation(), game.field.man, move.square
        was_crossed = game.state == "crossed"
        is_played = attempt(game, move) is not None
        if move.verb == "step" and game.grid.holds(square) and not was_crossed:
            walked = known.position.counts.keys()
            is_safe = square in known.safe_marks | known.position.known_clear
            is_near = square in around(man) and square not in known.bomb_marks
            may = is_near or square in walked or (is_safe and bool(around(square) & walked))
            assert is_played == (may and square not in known.blocked)


@given(seeds)
def test_he_dies_exactly_when_a_bomb_goes_off_on_or_beside_him(seed):
    for game, move in turns(seed):
        bombs, lives, was_over = game.field.layout.bombs, game.lives, bool(game.ending)
        stands = move.square if move.verb == "step" else game.field.man
        events = attempt(game, move)
        if events and move.verb in ("step", "throw") and not game.level.tally:
            is_fatal = bool((bombs - game.field.layout.bombs) & {stands, *around(stands)})
            assert sum(isinstance(event, Died) for event in events) == is_fatal
            assert game.lives == lives - (is_fatal and not was_over)
            assert (stands in game.field.tombstones) == is_fatal


@given(seeds)
def test_nothing_hidden_shows_during_play_and_nothing_counts_after_it(seed):
    final = None
    for game, move in turns(seed):
        attempt(game, move)
        if game.state == "playing":
            tiles = set(game.board().tiles.values())
            assert tiles <= {"safe-mark", "bomb-mark", "crater", "tombstone", "goal"}
        if game.state == "over":
            standing = (game.score, game.lives, game.rank_name, game.seconds_left, game.ending)
            assert standing == (final := final or standing)
        assert 0 <= game.grenades <= 3


@settings(max_examples=20)
@given(seeds)
def test_a_game_resumed_from_its_record_is_the_same_game(seed):
    rng = random.Random(seed)
    match = start(Campaign, campaign_setup("lieutenant", seed), small_field(rng))
    for _ in range(80):
        match.advance(match.game.now + rng.choice([0, 10, 9000]))
        attempt(match, random_move(rng, match.game))
    resumed = resume(Campaign, parse_record(str(match.record).encode()))
    assert snapshot(resumed.game) | {"_dealer": None} == snapshot(match.game) | {"_dealer": None}
