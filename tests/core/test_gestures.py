import random
from dataclasses import replace

import pytest

from xtmines.core.events import Died, Exploded, Marked, Walked
from xtmines.core.gestures.meaning import (
    Intent,
    choose,
    clear_way_to,
    drag,
    line,
)
from xtmines.core.gestures.pencil import MOST_PENCIL_MARKS, PencilMark, read_pencil, write_pencil
from xtmines.core.gestures.playing import play_gesture
from xtmines.core.gestures.sight import Sight
from xtmines.core.grid import Grid, is_neighbour
from xtmines.core.layout import Layout
from xtmines.core.match import resume, start
from xtmines.core.moves import Move, Refused, parse_move
from xtmines.core.orders import Deal
from xtmines.core.record import parse_record
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.landmine.rules import MOVE_SET as LANDMINE_MOVES
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.ui.replay.reel import Reel

DIALECTS = {"classic": CLASSIC.move_set, "tour": TOUR.move_set, "landmine": LANDMINE_MOVES}
every_game = pytest.mark.parametrize("name", DIALECTS)


def begin(name, *rows, moves=""):
    layout = parse_map("\n".join(rows).encode()).layout
    if name == "landmine":
        setup = landmine_setup(len(rows), len(layout.bombs), 1)
        match = start(Landmine, setup, Deal(Layout(layout.grid, layout.bombs), False))
    elif name == "tour":
        setup = campaign_setup("captain", 1, rules=TOUR)
        match = start(Campaign, setup, Deal(layout, False, 10, 300))
    else:
        setup = campaign_setup("captain", 1, rules=CLASSIC)
        match = start(Campaign, setup, Deal(Layout(layout.grid, layout.bombs), False))
    for move in filter(None, moves.split(", ")):
        match.play(parse_move(move))
    return match


def gesture(match, name, square, intent):
    return play_gesture(match, choose(match.game.board(), DIALECTS[name], square, intent))


def positions(name, games=12):
    """Games under way, after careless play: wrong marks, craters and tombstones among them."""
    for seed in range(games):
        dice = random.Random(seed)
        kinds = "." * 22 + "****" + ("#=TC+%~" if name == "tour" else "")
        rows = [[dice.choice(kinds) for _ in range(8)] for _ in range(8)]
        rows[0][:2] = rows[1][:2] = ".."
        rows[7][6:] = "*."
        match = begin(name, *map("".join, rows))
        game, move_set = match.game, DIALECTS[name]
        verbs = ["step"] * 12 + [move_set.bomb_verb] * 5 + [move_set.safe_verb, "throw"]
        if name != "landmine" and seed % 3 == 0:
            match.play(Move("extended", word="on"))
        for _ in range(70):
            beside = game.grid.neighbours(dice.choice(sorted(game.field.walked)))
            move = Move(dice.choice(verbs), dice.choice(beside))
            is_bomb = move.square in game.field.layout.bombs
            if move.verb == "step" and is_bomb and dice.random() < 0.9:
                move = move._replace(verb=move_set.bomb_verb)
            if move.verb in game.GRAMMAR and move.square != game.field.flag:
                try:
                    match.play(move)
                except Refused:
                    continue
                if game.ending:
                    break
                yield match, dice


def copy(match):
    return resume(type(match.game), match.record)


@every_game
def test_a_drag_never_enters_the_unknown(name):
    entered = 0
    for match, dice in positions(name):
        if dice.random() < 0.25:
            trial = copy(match)
            corners = [(dice.randrange(8), dice.randrange(7)) for _ in range(3)]
            path = line(corners[0], corners[1]) + line(corners[1], corners[2])
            bombs = trial.game.field.layout.bombs
            for move in drag(trial.game.board, DIALECTS[name], path):
                assert move.verb != "step" or Sight(trial.game.board()).is_clear(move.square)
                trial.play(move)
                entered += 1
            assert trial.game.field.layout.bombs == bombs
    assert entered > 50


@every_game
def test_any_unbarred_square_beside_walked_ground_is_reached_in_one_go(name):
    for match, dice in positions(name):
        if dice.random() < 0.25:
            trial, sight = copy(match), Sight(match.game.board())
            squares = [s for s in trial.game.grid.squares() if sight.may_enter(s)]
            square = dice.choice([s for s in squares if s != sight.board.man])
            walks = [e for e in gesture(trial, name, square, Intent.GO) if isinstance(e, Walked)]
            assert [walk.square for walk in walks] == [square]


@every_game
def test_a_chord_visits_what_is_unmarked_and_stops_at_a_blast(name):
    outcomes = set()
    for match, dice in positions(name, games=25):
        board = match.game.board()
        sight, number = Sight(board), dice.choice(sorted({*board.counts, *board.sighted}))
        try:
            moves = choose(board, DIALECTS[name], number, Intent.SAFE)
        except Refused:
            continue
        trial = copy(match)
        events = play_gesture(trial, moves)
        played = [timed.move for timed in trial.record.moves[len(match.record.moves) :]]
        is_fatal = [m.verb == "step" and m.square in match.game.field.layout.bombs for m in moves]
        assert played == (moves[: is_fatal.index(True) + 1] if any(is_fatal) else moves)
        assert sum(isinstance(event, Died) for event in events) == any(is_fatal)
        outcomes.add(any(is_fatal))
        if not any(is_fatal) and board.is_walked(number):
            for square in board.grid.neighbours(number):
                is_left_out = sight.is_barred(square) or sight.is_prize(square)
                assert is_left_out or square in trial.game.field.walked
    assert outcomes == {True, False}


@every_game
def test_marking_all_is_right_unless_a_safe_mark_is_wrong(name):
    marked = 0
    for match, dice in positions(name):
        board, bombs = match.game.board(), match.game.field.layout.bombs
        number = dice.choice(sorted({*board.counts, *board.sighted}))
        try:
            moves = choose(board, DIALECTS[name], number, Intent.BOMB)
        except Refused:
            continue
        if not any(map(Sight(board).is_marked_safe, bombs)):
            assert {move.square for move in moves} <= bombs - board.terrain.belts
            assert not any(Sight(board).is_marked_bomb(move.square) for move in moves)
            marked += 1
    assert marked


@every_game
def test_the_strict_controls_are_one_move_for_one_click(name):
    move_set = DIALECTS[name]
    verbs = {Intent.GO: "step", Intent.BOMB: move_set.bomb_verb, Intent.SAFE: move_set.safe_verb}
    for match, dice in positions(name, games=4):
        board = match.game.board()
        for square in dice.sample(list(board.grid.squares()), 16):
            has_lost_its_mark = square in board.ticks and square not in board.tiles
            for intent, verb in verbs.items():
                moves = choose(board, move_set, square, intent, is_strict=True)
                assert moves[has_lost_its_mark and -1 :] == [Move(verb, square)]


def test_fields_that_look_alike_get_the_same_moves():
    """The 1 has its bomb on the mark in one, and beside it in the other."""
    opening = "step 0 1, step 1 0, step 1 1, bomb 0 2"
    one = begin("classic", "....", "....", "*...", "....", moves=opening)
    other = begin("classic", "....", "....", ".*..", "....", moves=opening)
    chords = [choose(m.game.board(), CLASSIC.move_set, (0, 1), Intent.SAFE) for m in (one, other)]
    assert chords == [[Move("step", (1, 2))]] * 2


@pytest.mark.parametrize("is_strict", [True, False])
def test_a_tick_still_takes_a_jump_after_a_mark_and_an_unmark(is_strict):
    match = begin("classic", *["......"] * 4, moves="step 1 0, step 2 0, step 3 0")
    for move in ("bomb 0 1", "bomb 0 1"):
        match.play(parse_move(move))
    moves = choose(match.game.board(), CLASSIC.move_set, (0, 1), Intent.GO, is_strict=is_strict)
    play_gesture(match, moves)
    assert match.game.field.man == (0, 1)


def test_a_chord_does_not_trust_a_mark_on_a_tick():
    match = begin("classic", "....", "....", "..*.", "....", moves="step 1 1, bomb 1 0")
    with pytest.raises(Refused, match="proved clear"):
        gesture(match, "classic", (1, 1), Intent.SAFE)


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ("", "This 2 needs 2 bombs marked"),
        (", bomb 2 2", "This 2 needs 1 more bomb marked"),
        (", bomb 2 2, bomb 2 1, bomb 1 2", "This 2 has 1 bomb mark too many"),
    ],
)
def test_a_refused_chord_says_what_to_do_about_the_marks(marks, words):
    match = begin("classic", "....", "..*.", "..*.", "....", moves=f"step 1 1{marks}")
    with pytest.raises(Refused, match=words):
        gesture(match, "classic", (1, 1), Intent.SAFE)


def test_in_the_tour_belts_are_marked_bombs_and_prizes_are_left():
    match = begin("tour", "..=..", "..#..", "+~...", ".....", moves="step 1 1")
    gesture(match, "tour", (1, 1), Intent.SAFE)
    assert match.game.field.walked == {(0, 0), (1, 0), (0, 1), (1, 1), (1, 2), (2, 2)}
    with pytest.raises(Refused, match="fog"):
        gesture(match, "tour", (1, 2), Intent.SAFE)


def test_a_tower_is_chorded_as_far_as_the_man_can_reach():
    match = begin("tour", "...#...", "...#...", "..T#...", "...#*..", "...#...", moves="bomb 4 3")
    gesture(match, "tour", (2, 2), Intent.SAFE)
    assert match.game.field.walked == {(x, y) for x in range(3) for y in range(5)} - {(2, 2)}


def test_the_chain_follows_marks_and_belts_but_no_hidden_bomb():
    match = begin("tour", "...*=*.", "...*...", "....*..", ".......", moves="bomb 3 0, bomb 4 2")
    assert Sight(match.game.board()).chain_from((3, 0)) == (((3, 0),), ((4, 0),))


def test_a_gesture_is_told_and_replayed_as_one_movement():
    rows = (".....", ".....", "..*..", ".....", ".....")
    match = begin("landmine", *rows)
    walk = gesture(match, "landmine", (0, 0), Intent.SAFE)
    assert [type(event) for event in walk] == [Walked]
    stops = (walk[0].origin, *walk[0].via, walk[0].square)
    assert len(stops) == 4 and all(map(is_neighbour, stops, stops[1:]))
    gesture(match, "landmine", (0, 1), Intent.SAFE)
    gesture(match, "landmine", (1, 0), Intent.SAFE)
    assert gesture(match, "landmine", (1, 1), Intent.BOMB) == [Marked(((2, 2),))]
    reel = Reel(parse_record(str(match.record).encode()))
    assert [len(cue.earlier) + 1 for cue in reel.steps] == [3, 2, 2, 1]
    assert reel.steps[0].play(reel.match_after(0)) == walk


def test_a_blast_is_the_last_thing_that_a_gesture_tells():
    match = begin("classic", "....", "....", "..*.", "....", moves="step 1 1, bomb 2 0")
    events = gesture(match, "classic", (1, 1), Intent.GO)
    assert [type(event) for event in events][:3] == [Walked, Exploded, Died]


def test_the_most_pencil_marks_come_back_from_a_record_and_stay_on_their_field():
    record = begin("classic", *["..."] * 3).record
    squares = list(Grid(128, 80).squares())[-MOST_PENCIL_MARKS:]
    marks = {square: list(PencilMark)[square[0] % 2] for square in squares}
    write_pencil(record, marks)
    assert read_pencil(parse_record(str(record).encode())) == marks
    assert read_pencil(replace(record, entries=record.entries * 2)) == {}


def test_pencil_notes_as_first_written_are_read_and_nonsense_is_passed_over():
    record = begin("classic", *["..."] * 3).record
    record.notes["pencil-1-1"] = "b3,4 S5,6 x1,1 b9999,1 b"
    assert read_pencil(record) == {(3, 4): "bomb", (5, 6): "safe"}


BLOWN_BELT = ("S..=...", "...=...", "...=...", "...=...", "...=...", "...=+.F", "...=..*")


def test_one_click_takes_him_over_the_ground_that_a_blast_cleared():
    match = begin("tour", "xtmines map 1", *BLOWN_BELT, moves="step 1 0, throw 3 0")
    gesture(match, "tour", (4, 5), Intent.GO)
    assert match.game.field.man == (4, 5)
    assert (match.game.grenades, match.game.lives, match.game.level.steps) == (3, 3, 6)


def test_he_goes_to_no_far_square_through_the_unknown_or_under_strict_controls():
    match = begin("tour", "xtmines map 1", *BLOWN_BELT, moves="step 1 0, throw 3 0")
    board = match.game.board()
    for square in ((6, 5), (5, 5)):
        assert choose(board, TOUR.move_set, square, Intent.GO) == [Move("step", square)]
    assert choose(board, TOUR.move_set, (4, 5), Intent.GO, is_strict=True) == [Move("step", (4, 5))]


@every_game
def test_a_way_to_a_far_square_is_always_legal_and_enters_no_bomb_or_other_prize(name):
    for match, _ in positions(name):
        sight = Sight(match.game.board())
        for square in sight.board.grid.squares():
            if not sight.may_enter(square) and (way := clear_way_to(sight, square)):
                assert not any(map(sight.is_prize, way[:-1]))
                events = gesture(match, name, square, Intent.GO)
                assert not any(isinstance(event, Exploded) for event in events)
                assert match.game.board().man == square
                break
