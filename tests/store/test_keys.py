import pytest

from xtmines.store.preferences.keys import DEFAULT_BINDINGS, DIRECTIONS, key_label, known_key
from xtmines.store.preferences.settings import Settings


def test_default_keys_are_known_and_each_has_one_action():
    keys = [key for binding in DEFAULT_BINDINGS.values() for key in binding.keys]
    assert list(map(known_key, keys)) == keys
    assert len(set(keys)) == len(keys)


def test_the_keypad_lies_as_the_directions_do():
    for digit in (1, 2, 3, 4, 6, 7, 8, 9):
        row, column = divmod(digit - 1, 3)
        assert DIRECTIONS[Settings().action_of(f"kp{digit}")] == (column - 1, 1 - row)


@pytest.mark.parametrize(
    ("word", "key"),
    [("G", "g"), (" Esc ", "escape"), ("Return", "enter"), ("Page Up", "pageup"), (" ", "space")],
)
def test_other_spellings(word, key):
    assert known_key(word) == key


@pytest.mark.parametrize("word", ["", "f0", "f21", "kp10", "ctrl+g", "é", "\x1b", "code"])
def test_words_that_name_no_key(word):
    assert known_key(word) is None


@pytest.mark.parametrize("key", ["g", "_", "-", "kp7", "f12", "pagedown", "escape", "code47"])
def test_a_key_may_be_written_as_the_screen_shows_it(key):
    assert known_key(key_label(key)) == key


def test_binding_a_taken_key_moves_it():
    keys = Settings().bound("hint", ("k", "z", "k")).keys
    assert (keys["hint"], keys["up"]) == (("k", "z"), ("up", "kp8"))
