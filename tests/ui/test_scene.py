from itertools import pairwise

from xtmines.core.grid import is_neighbour
from xtmines.core.match import start
from xtmines.core.moves import parse_move
from xtmines.core.orders import Deal
from xtmines.formats.fields import parse_field
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.ui.field.looks import Looks, layers
from xtmines.ui.field.staging import stage


def staged(rows, *moves):
    """The scene of the last move, and the board after it."""
    field = Deal(parse_field("\n".join(rows).encode()), is_fair=False)
    match = start(Campaign, campaign_setup("captain", chosen_field=True), field)
    events = [match.play(parse_move(move)) for move in moves][-1]
    board = match.game.board()
    return stage(events, board, ripples=True), board


def test_a_jump_runs_along_walked_ground():
    steps = ["step 1 0", "step 2 0", "step 3 1", "step 2 2", "step 1 2", "step 0 3", "step 2 0"]
    scene, board = staged(["......"] * 5, *steps)
    assert (scene.walk[0], scene.walk[-1]) == ((0, 3), (2, 0))
    assert all(square in board.counts for square in scene.walk)
    assert all(is_neighbour(*pair) for pair in pairwise(scene.walk))


def test_a_chain_goes_off_wave_by_wave_after_the_grenade_lands():
    scene, _ = staged(["...****.", "........", "........"], "throw 3 0")
    times = [scene.shows_at[x, 0] for x in range(3, 7)]
    grenade = next(particle for particle in scene.particles if particle.arc)
    assert times[0] == grenade.seconds
    assert all(earlier < later for earlier, later in pairwise(times))
    assert [sound for _, sound in scene.sounds] == ["throw", "blast", "chain", "chain", "chain"]


def test_the_longest_chain_is_over_in_seconds_with_few_sounds():
    scene, _ = staged(["..." + "*" * 125, "." * 128, "." * 128], "throw 3 0")
    assert scene.seconds < 3
    assert len(scene.sounds) < 25


def test_extended_automark_ripples_outward():
    scene, _ = staged(["........"] * 3, "extended on")
    times = [scene.shows_at[x, 0] for x in range(1, 8)]
    assert all(earlier < later for earlier, later in pairwise(times))


def test_a_number_dims_only_when_its_marks_add_up():
    rows = ["....", "....", "..*.", "...."]
    walk = ["step 1 0", "step 0 1", "step 1 1"]

    def digit(*marks, **looks):
        return layers(staged(rows, *walk, *marks)[1], Looks("grunt", **looks), (1, 1))[1:]

    assert digit() == ("digit/1",)
    assert digit("safe 2 2") == ("digit/1",)
    assert digit("bomb 2 2") == ("digit-dim/1",)
    assert digit("bomb 2 2", dims_finished=False) == ("digit/1",)
    assert digit(shows_counts=False) == ()
