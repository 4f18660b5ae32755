"""Challenge codes: their spelling, and the fields that they keep."""

import hashlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xtmines.core.errors import Problem
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.core.record_fields import format_deal
from xtmines.formats.codes import CODES, Challenge, field_challenge, read_code
from xtmines.formats.spelling import ALPHABET, LONGEST_TEXT, read_spelt, spell
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.codes import campaign_challenge, mission_challenge
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.countdown.rules import Countdown, countdown_setup
from xtmines.modes.landmine.codes import LandmineCodes
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.modes.sweep.rules import Sweep, chosen_field_setup, sweep_setup

CATALOGUE = Path(__file__).parents[1] / "samples" / "codes-1.txt"
numbers = st.integers(0, 2**50) | st.integers(0, 2**160)
seeds = st.integers(0, 10**12) | st.integers(0, 2**128 - 1)


def slips(letters):
    for at in range(len(letters) + 1):
        before, here, after = letters[:at], letters[at : at + 1], letters[at + 1 :]
        yield before + after
        yield before + after[:1] + here + after[1:]
        for other in ALPHABET:
            yield before + other + after
            yield before + other + here + after


@given(numbers)
def test_every_slip_of_one_character_is_caught(number):
    letters = spell(number).replace("-", "")
    assert read_spelt(letters) == number
    for slip in set(slips(letters)) - {letters}:
        with pytest.raises(Problem):
            read_spelt(slip)


@given(numbers, st.randoms())
def test_case_spaces_hyphens_and_look_alikes_make_no_difference(number, dice):
    forms = {"0": "0Oo", "1": "1IilL", "V": "VvUu", "A": "Aa\u0410\uff21", "-": ("", "-", "\u2013")}
    typed = "".join(
        dice.choice(forms.get(letter, (letter, letter.lower())))
        + dice.choice(["", "", " ", "-", "\u00a0", "\u200b", "\t"])
        for letter in spell(number)
    )
    assert read_spelt(f"\ufeff {typed}\r\n") == number


@pytest.mark.parametrize(
    "text",
    [
        "xtmines, Friday 2026-12-25: Blizzard\nGold medal in 3:41\nYour turn: xtmines mission {}",
        "> Your turn: xtmines mission {}\r\n> \r\nSent from my phone",
        "Gold medal in 3:41 Your turn: xtmines mission {} good luck",
        "try {}, it is a mean one",
        "TRY {} NOW",
        "$ xtmines mission '{}' --name Bo",
        "`{}`",
        "__{}__ it is",
        "'{}'.",
    ],
)
def test_a_code_is_found_in_a_text(text):
    code = spell(123456789)
    assert read_spelt(text.format(code)) == 123456789
    with pytest.raises(Problem):
        read_spelt(text.format(code[:-1] + ("2" if code[-1] != "2" else "3")))


@pytest.mark.parametrize("gap", ["", " ", "-", "-\n> "])
def test_a_result_that_was_retyped_or_wrapped_still_has_its_code(gap):
    code = spell(2**45).lower().replace("-", gap)
    assert read_spelt(f"Gold medal in 3:41\nYour turn: xtmines mission {code}.\nBye") == 2**45


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no code in that"),
        ("0000-0000", "is wrong"),
        ("ABCD-EFG", "too few or too many"),
        ("ABCD-EFG\x1b", r"no code has '\\x1b'"),
        ("A" * (LONGEST_TEXT + 1), "limit"),
    ],
)
def test_what_is_no_code_is_told_why(text, why):
    with pytest.raises(Problem, match=why):
        read_code(text)


@given(numbers)
def test_any_well_spelt_number_is_a_challenge_or_a_problem(number):
    try:
        challenge = read_code(spell(number))
    except Problem:
        return
    assert challenge.setup.is_practice and challenge.description
    assert challenge.code == spell(number)


@given(seeds, st.sampled_from(CLASSIC.ladder[:-1]), st.booleans(), st.sampled_from("twc"))
def test_a_campaign_comes_back_from_its_code(seed, rank, single, edition):
    rules = TOUR if edition == "t" else CLASSIC
    setup = campaign_setup(rank, seed, wild=edition == "w", rules=rules, single=single)
    code = Challenge(setup).code
    assert read_code(code) == Challenge(setup)
    assert len(code) <= len("XXXX-XXXX-XXXX") or seed > 2**40


@given(st.dates())
def test_a_missions_code_is_two_groups(day):
    challenge = mission_challenge(day.isoformat())
    assert read_code(challenge.code) == challenge
    assert len(challenge.code) == len("XXXX-XXXX")


@pytest.mark.parametrize("newer", [{"rules": 7}, {"dealer": 4}])
def test_a_later_versions_code_is_refused_and_not_misdealt(newer):
    for setup in (landmine_setup(seed=1), mission_setup("2026-12-25")):
        with pytest.raises(Problem, match="needs a newer xtmines"):
            read_code(Challenge(replace(setup, **newer)).code)


@pytest.mark.parametrize(
    ("kind", "setup", "first"),
    [
        (Campaign, campaign_setup("captain"), None),
        (Campaign, campaign_setup("corporal", wild=True), None),
        (Campaign, campaign_setup("corporal", rules=TOUR), None),
        (Landmine, landmine_setup(9, 20, wild=True), None),
        (Sweep, sweep_setup("intermediate", fair=True), (3, 11)),
        (Sweep, sweep_setup("expert", game_number=12), None),
        (Countdown, countdown_setup("12x9x20", 45), (11, 0)),
    ],
)
def test_any_dealt_field_comes_again_from_its_code(kind, setup, first):
    match = start(kind, setup if setup.is_practice else replace(setup, seed=5))
    if first:
        assert field_challenge(match.game, None) is None
        match.play(Move("dig", first))
    again = read_code(field_challenge(match.game, match.record.deals[0]).code).start()
    assert again.record.deals == match.record.deals
    assert again.game.setup.is_practice and not again.game.ending


def test_no_two_modes_share_a_kind_of_code():
    kinds = [kind for codes in CODES.values() for kind in codes.KINDS]
    assert len(kinds) == len(set(kinds))


@pytest.mark.parametrize("kind", [10, 11, 22, 40])
def test_a_new_mode_may_take_any_kind_that_is_free(monkeypatch, kind):
    class Renumbered(LandmineCodes):
        KINDS = (kind,)

        def pack(self, challenge):
            return super().pack(challenge)._replace(kind=kind)

    challenge = Challenge(landmine_setup(9, 20, seed=3))
    with monkeypatch.context() as patch:
        patch.setattr("xtmines.formats.codes.CODES", {"landmine": Renumbered()})
        code = challenge.code
        assert read_code(code) == challenge
    with pytest.raises(Problem, match="a new kind of code"):
        read_code(code)


def test_a_field_from_a_file_has_no_code():
    layout = start(Campaign, campaign_setup(seed=1)).record.deals[0].layout
    dealt = Deal(layout, False)
    game = start(Campaign, campaign_setup(seed=2, chosen_field=True), dealt).game
    assert field_challenge(game, dealt) is campaign_challenge(game, dealt) is None
    assert field_challenge(start(Sweep, chosen_field_setup(layout), dealt).game, dealt) is None


def catalogue_line(code):
    challenge = read_code(code)
    digest = hashlib.sha256(format_deal(challenge.start().record.deals[0]).encode()).hexdigest()
    return f"{challenge.code} {challenge.setup.seed} {digest[:12]} {challenge.description}"


@pytest.mark.parametrize("line", CATALOGUE.read_text().splitlines())
def test_a_code_keeps_its_field_for_ever(line):
    assert catalogue_line(line.split()[0]).split()[:3] == line.split()[:3]


def test_a_text_with_two_codes_is_refused_and_one_code_may_come_twice():
    assert read_spelt(f"Play {spell(7)} with me, I said {spell(7)}") == 7
    with pytest.raises(Problem, match="2 codes"):
        read_spelt(f"Play {spell(7)} or else try {spell(8)}")
