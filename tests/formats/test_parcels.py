"""A result's long word, and what chats do to it."""

import html
import quopri
import random
import textwrap
from itertools import count
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xtmines.core.errors import Problem
from xtmines.formats.parcels import LONGEST_BODY, LONGEST_TEXT, Parcel, find_parcels, holds_parcel
from xtmines.formats.spelling import spell

PARCEL, OTHER = Parcel(1, 7**900), Parcel(1, 5**300)
WORD = str(PARCEL)
LINK = f"https://example.org/xtmines/#{WORD}"
TEXT = f"xtmines, Monday: Meadow\n🥇 Gold medal in 2:10, 330 points\nBeat it: {LINK}"


def wrapped(text, prefix="", end="\n", width=40):
    return end.join(prefix + line for line in textwrap.wrap(text, width))


CHATS = {
    "words": lambda text: f"Morning all!\n{text} and then some words",
    "no space after": lambda text: f"{text}lol",
    "a full stop": lambda text: f"{text}.",
    "brackets": lambda text: f"({text})!?",
    "angle brackets": lambda text: wrapped(text.replace("https", "<https") + ">"),
    "markdown": lambda text: f"**[{LINK[:50]}…]({LINK})** `{text}`",
    "wrapped": wrapped,
    "wrapped narrowly": lambda text: wrapped(text, width=3),
    "hyphenated": lambda text: wrapped(text, end="-\r\n"),
    "quoted": lambda text: wrapped(text, "> "),
    "quoted twice": lambda text: wrapped(wrapped(text, "> "), ">> ", width=30),
    "quoted by name": lambda text: wrapped(text, "  Sam> "),
    "quoted with a bar": lambda text: wrapped(text, "│ "),
    "split by IRC": lambda text: wrapped(text, "[12:03] <sam> ", width=200),
    "split in a chat's export": lambda text: wrapped(text, "[31/12/2026, 10:03] Sam Lee: "),
    "split into numbered texts": lambda text: wrapped(text, "(2/3) ", width=150),
    "capitalised": lambda text: f"X{WORD[1:]}",
    "accented": lambda text: "\u0301".join(WORD),
    "percent-encoded": quote,
    "percent-encoded lines": lambda text: quote(wrapped(text)),
    "every letter encoded": lambda text: "".join(f"%{byte:02X}" for byte in text.encode()),
    "a mail filter's link": lambda text: f"https://example.net/?u={quote(quote(LINK))}&data=05",
    "html": lambda text: html.escape(wrapped(text, "> ")).replace("\n", "<br />"),
    "quoted-printable": lambda text: quopri.encodestring(text.encode()).decode(),
    "invisible": lambda text: "\u200b\u00ad\u2060\ufeff\u202e".join(textwrap.wrap(text, 7)),
    "full width": lambda text: "".join(chr(ord(c) + 0xFEE0) for c in WORD),
    "twice": lambda text: f"{text}\n{text}",
}


@pytest.mark.parametrize("chat", CHATS)
def test_it_survives_a_chat(chat):
    assert find_parcels(CHATS[chat](TEXT)) == ([PARCEL], [])


@given(st.integers(1, 999), st.integers(0, 62**LONGEST_BODY - 1), st.text(), st.text())
def test_any_number_is_letters_and_digits_and_is_found_among_any_words(version, number, one, two):
    parcel = Parcel(version, number)
    assert str(parcel).isascii() and str(parcel).isalnum()
    assert find_parcels(f"{one} {parcel}{two}").whole == [parcel]


def test_the_longest_is_found_and_a_longer_one_is_refused():
    longest, longer = (Parcel(1, 62**LONGEST_BODY + n) for n in (-1, 0))
    assert find_parcels(str(longest)) == ([longest], [])
    assert not find_parcels(str(longer)).whole
    assert "longer than any can be" in find_parcels(str(longer)).faults[0]


def test_several_are_found_and_a_cut_one_among_them_is_told_of():
    whole, faults = find_parcels(f"{OTHER}\n{str(Parcel(1, 3**400))[:-9]}\n{TEXT}")
    assert (whole, len(faults)) == ([OTHER, PARCEL], 1)


def test_one_that_is_cut_anywhere_is_refused_as_cut():
    for end in range(len("xtm1"), len(WORD)):
        whole, (fault,) = find_parcels(WORD[:end])
        assert not whole and "cut short" in fault


def test_no_slip_of_one_character_gets_through():
    dice = random.Random(1)
    for place in range(len("xtm1"), len(WORD)):
        other = dice.choice([letter for letter in "aZ07" if letter != WORD[place]])
        for middle in (other, "", other + WORD[place]):
            whole, faults = find_parcels(f"{WORD[:place]}{middle}{WORD[place + 1 :]} ")
            assert not whole and len(faults) == 1
    assert "cut or altered" in find_parcels(f"{WORD[:50]}{WORD[50:].swapcase()}").faults[0]


def test_random_damage_gives_the_parcel_itself_or_nothing():
    dice, pieces = (
        random.Random(2),
        ["xtm1", "%", "&#x", ";", "<br", ">", "\n", "\0", "\ud800", "9"],
    )
    for _ in range(1500):
        text = dice.choice(list(CHATS.values()))(TEXT)
        for _ in range(dice.randint(1, 4)):
            place = dice.randrange(len(text))
            text = text[:place] + dice.choice(pieces) + text[place + dice.choice((0, 0, 1, 30)) :]
        whole, faults = find_parcels(text)
        assert whole in ([], [PARCEL]) and all(map(str.isprintable, faults))


def test_a_text_past_the_limit_is_refused():
    assert find_parcels(WORD.ljust(LONGEST_TEXT)).whole == [PARCEL]
    with pytest.raises(Problem, match="limit of 100,000"):
        find_parcels(WORD.ljust(LONGEST_TEXT + 1))


def test_other_texts_hold_none_though_a_challenge_code_may_have_the_mark():
    code = next(code for code in map(spell, count()) if "XTM1" in code).lower()
    assert not any(map(holds_parcel, ("", "xtmines 1", "see game.xtm 1 day", code)))
    assert holds_parcel(WORD[:20]) and holds_parcel(TEXT + " " * LONGEST_TEXT)
