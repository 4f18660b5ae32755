"""The actions that keys can be bound to, and the names of keys."""

import re
from typing import NamedTuple

from xtmines.core.offers import OFFERS


class Binding(NamedTuple):
    """An action's title and its default keys."""

    title: str
    keys: tuple[str, ...]
    #: Another action's key or a button gets there too, so that this one may go without.
    is_shortcut: bool = False


DEFAULT_BINDINGS = {
    "up": Binding("Up", ("up", "k", "kp8")),
    "down": Binding("Down", ("down", "j", "kp2")),
    "left": Binding("Left", ("left", "h", "kp4")),
    "right": Binding("Right", ("right", "l", "kp6")),
    "up_left": Binding("Up and left", ("home", "y", "kp7")),
    "up_right": Binding("Up and right", ("pageup", "u", "kp9")),
    "down_left": Binding("Down and left", ("end", "b", "kp1")),
    "down_right": Binding("Down and right", ("pagedown", "n", "kp3")),
    "cursor": Binding("Free the cursor", ("tab",)),
    "confirm": Binding("Act at the cursor", ("enter", "kp5")),
    "go_here": Binding("Step or dig here", ("d",)),
    "bomb_here": Binding("Bomb mark or flag here", ("f",)),
    "safe_here": Binding("Safe mark or chord here", ("c",)),
    "mark": Binding("Mark switch", ("4",), is_shortcut=True),
    "pencil": Binding("Pencil mark here", ("v",)),
    "force": Binding("Forced automark, or mark", ("space",)),
    "grenade": Binding("Grenade", ("g",)),
    "kit_1": Binding("First piece of kit", ("1",), is_shortcut=True),
    "kit_2": Binding("Second piece of kit", ("2",), is_shortcut=True),
    "kit_3": Binding("Third piece of kit", ("3",), is_shortcut=True),
    "hint": Binding("Hint", ("?",)),
    "why": Binding("Next step of a proof", (".",)),
    "why_back": Binding("Step of a proof before", (",",)),
    "show": Binding("Show man or count", ("m",)),
    "automark": Binding("Automark", ("a",)),
    "extended": Binding("Extended automark", ("e",)),
    "sanity": Binding("Sanity checking", ("s",)),
    "odds": Binding("Odds, after the end", ("o",)),
    "debrief": Binding("Debrief, after a field", ("w",)),
    "race": Binding("Race a ghost", ("z",)),
    "pause": Binding("Pause", ("p",)),
    "scores": Binding("Scores", ("t",)),
    "help": Binding("Help", ("f1",)),
    "menu": Binding("Menu", ("escape",)),
    "new_game": Binding("New game", ("f2",)),
    "again": Binding("Same field again (Sweep)", ("f4",)),
    "save": Binding("Save game (Landmine)", ("f3",)),
    "chat": Binding("Chat (Duel)", ("i",)),
    "point": Binding("Point here (Duel)", ("x",)),
    "next_death": Binding("Next death (replays)", ("r",)),
    "zoom_in": Binding("Zoom in", ("+", "=")),
    "zoom_out": Binding("Zoom out", ("-",)),
    "mute": Binding("Mute", ("f9",)),
    "full_screen": Binding("Full screen", ("f11",)),
    "quit": Binding("Quit", ("q",)),
}

DIRECTIONS = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "up_left": (-1, -1),
    "up_right": (1, -1),
    "down_left": (-1, 1),
    "down_right": (1, 1),
}

#: Keys with a word for a name, and how the screen writes them.
_WORDS = {
    **{word: word.title() for word in ("up", "down", "left", "right", "home", "end", "tab")},
    **{word: word.title() for word in ("enter", "space", "backspace", "insert", "delete", "pause")},
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "escape": "Esc",
}
_OTHER_SPELLINGS = {
    **{label.lower(): word for word, label in _WORDS.items()},
    "return": "enter",
    " ": "space",
}
#: One ASCII character, a keypad digit, a function key, or any other key by its number.
_PATTERN = re.compile(r"[!-~]|kp[0-9]|f(1?[1-9]|10|20)|code[0-9]{1,5}")


def known_key(word: str) -> str | None:
    """The proper name of the key that `word` means. It may be written as the screen does."""
    name = re.sub(r"(?<=\w)[ _-](?=\w)", "", word.strip().lower()) or word
    name = re.sub(r"^key(?=\d)", "code", re.sub(r"^(num)?pad(?=\d)", "kp", name))
    name = _OTHER_SPELLINGS.get(name, name)
    return name if name in _WORDS or _PATTERN.fullmatch(name) else None


def key_label(name: str) -> str:
    return _WORDS.get(name) or name.upper().replace("KP", "Pad ").replace("CODE", "Key ")


def offered_actions() -> list[str]:
    """Those that do something on this system."""
    is_offered = {"quit": OFFERS.quit, "chat": OFFERS.duel, "point": OFFERS.duel}
    return [action for action in DEFAULT_BINDINGS if is_offered.get(action, True)]
