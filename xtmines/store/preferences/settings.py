"""The settings, and how a file's text becomes them."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from xtmines.core.errors import Problem
from xtmines.core.text import plain_name, quoted, whole_number
from xtmines.store.preferences.keys import DEFAULT_BINDINGS, known_key
from xtmines.store.preferences.typed_toml import in_lower_case, read_toml, repeats_in_another_case
from xtmines.store.scores.rows import LONGEST_NAME

VERSION = 1
THEMES = {"default": "Default", "contrast": "High contrast", "1992": "1992"}
LOUDEST = 100
LONGEST_SITE = 200
#: In per cent.
TEXT_SIZES = (100, 125, 150, 200)
#: Every setting but the keys, with its comment in the file.
DESCRIPTIONS = {
    "name": "Your name in the high-score table. While it is empty, the game asks.",
    "theme": 'One of "default", "contrast" and "1992".',
    "volume": f"From 0 to {LOUDEST}.",
    "mute": "No sound at all.",
    "reduced_motion": "No walking, flying, rippling or shaking: moves show at once.",
    "full_screen": "Fill the screen.",
    "walked_counts": "Walked squares keep showing their counts. The 1992 game hid them.",
    "dim_finished": "Dim a number once all the squares around it are accounted for.",
    "hide_clock": "Hide the clock while it runs, but for the last ten seconds of a limit.",
    "strict_controls": "As in 1992, a click is one move: no chords, drags, long steps or pencil.",
    "text_size": "In per cent: 100, 125, 150 or 200. The rest of the screen grows with the text.",
    "site": "The address of a site with this game. Your results then carry a link to it.",
}

_MOST_COMPLAINTS = 12
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


@dataclass(frozen=True)
class Settings:
    """All that a player can set, each with its default."""

    name: str = ""
    theme: str = "default"
    volume: int = 70
    mute: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    walked_counts: bool = True
    dim_finished: bool = True
    hide_clock: bool = False
    strict_controls: bool = False
    text_size: int = 100
    site: str = ""
    keys: Mapping[str, tuple[str, ...]] = field(
        default_factory=lambda: {action: bound.keys for action, bound in DEFAULT_BINDINGS.items()}
    )

    def action_of(self, key: str) -> str:
        return next((action for action, keys in self.keys.items() if key in keys), "")

    def bound(self, action: str, keys: tuple[str, ...]) -> "Settings":
        """With these keys for the action. Other actions lose them."""
        rest = {a: tuple(key for key in own if key not in keys) for a, own in self.keys.items()}
        return replace(self, keys=rest | {action: tuple(dict.fromkeys(keys))})


def parse_settings(text: str) -> tuple[Settings, list[str]]:
    """The settings, with defaults for what is wrong, and a line on each thing that is."""
    table, complaints = read_toml(text)
    complaints += repeats_in_another_case(table)
    settings = Settings()
    chosen: dict[str, tuple[str, ...]] = {}
    for name, value in in_lower_case(table).items():
        is_keys = name == "keys" and isinstance(value, dict)
        for inner, entry in value.items() if is_keys else [(name, value)]:
            try:
                if is_keys:
                    chosen[inner.lower()] = _checked_keys(inner.lower(), entry)
                else:
                    settings = _with_value(settings, name, entry)
            except Problem as problem:
                complaints.append(str(problem))
    # A line left at its default must not take back a key that the player gave to another.
    chosen = {a: keys for a, keys in chosen.items() if keys != DEFAULT_BINDINGS[a].keys}
    for action, keys in chosen.items():
        settings = settings.bound(action, keys)
    complaints = [*complaints, *_clashes(settings, chosen)][:_MOST_COMPLAINTS]
    return settings, [*complaints, *_left_without_keys(settings, chosen)]


def is_known_version(value: object) -> bool:
    return _word(value) == str(VERSION)


def _clashes(settings: Settings, chosen: Mapping[str, tuple[str, ...]]) -> Iterator[str]:
    for action, keys in chosen.items():
        for key in keys:
            if (winner := settings.action_of(key)) != action:
                yield f"the key {quoted(key)} is given to {action} and {winner}; {winner} has it"


def _left_without_keys(settings: Settings, chosen: Mapping[str, tuple[str, ...]]) -> Iterator[str]:
    """Those whose keys all went to other actions, unless the file asks for none."""
    needed = (action for action, bound in DEFAULT_BINDINGS.items() if not bound.is_shortcut)
    bare = [action for action in needed if not settings.keys[action] and chosen.get(action) != ()]
    if bare:
        advice = f"give {'each' if bare[1:] else 'it'} another under [keys], or [] for none"
        yield f"no key is left for {', '.join(bare)}; {advice}"


def _with_value(settings: Settings, name: str, value: object) -> Settings:
    if name == "version":
        if not is_known_version(value):
            raise Problem(f"version {quoted(_word(value))} is not known; it is read as {VERSION}")
        return settings
    if name == "keys":
        raise Problem("keys must be a table that begins with the line [keys]")
    if name not in DESCRIPTIONS:
        advice = "; its line belongs under [keys]" if name in DEFAULT_BINDINGS else ""
        if isinstance(value, dict) and value.keys() & DESCRIPTIONS.keys():
            advice = "; settings need no heading, so delete that line"
        advice = advice or _nearest(name, DESCRIPTIONS)
        raise Problem(f"there is no setting {quoted(name)}{advice}")
    checked, wanted = _checked_value(name, value)
    if checked is None:
        used = json.dumps(getattr(Settings(), name))
        raise Problem(f"{name} must be {wanted}, not {quoted(_word(value))}; {used} is used")
    return replace(settings, **{name: checked})


def _checked_value(name: str, value: object) -> tuple[Any, str]:
    """The value to use or None, and what a right one is."""
    word = _word(value)
    if name == "theme":
        theme = word.removeprefix("high").strip(" -_")
        return theme if theme in THEMES else None, f"one of {', '.join(THEMES)}"
    percent = whole_number(word.removesuffix("%").rstrip())
    if name == "text_size":
        sizes = ", ".join(map(str, TEXT_SIZES))
        return percent if percent in TEXT_SIZES else None, f"one of {sizes}"
    if name == "volume":
        return percent if percent in range(LOUDEST + 1) else None, f"a whole number, 0 to {LOUDEST}"
    if name == "site":
        return checked_site(value), f"an https:// address of up to {LONGEST_SITE} characters"
    if name == "name":
        is_right = isinstance(value, str) and "\N{REPLACEMENT CHARACTER}" not in value
        return plain_name(str(value), LONGEST_NAME) if is_right else None, "UTF-8 text in quotes"
    return _TRUTHS.get(word), "true or false"


def checked_site(value: object) -> str | None:
    """As a chat would take it for a link, and without a fragment that was copied along."""
    from urllib.parse import quote

    address = quote(str(value).strip().partition("#")[0], "%/:?=&~+@[]", errors="replace")
    if re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?(/|$)", address):
        address = f"https://{address}"
    is_link = re.fullmatch(r"(?i)https?://[\w.:\[\]-]+([/?].*)?|", address)
    return address if is_link and len(address) <= LONGEST_SITE else None


def _checked_keys(action: str, value: object) -> tuple[str, ...]:
    is_setting = action in DESCRIPTIONS and (action not in DEFAULT_BINDINGS or _is_truth(value))
    if is_setting:
        raise Problem(f"{action} is a setting, and its line belongs above [keys]")
    if action not in DEFAULT_BINDINGS:
        raise Problem(f"there is no action {quoted(action)}{_nearest(action, DEFAULT_BINDINGS)}")
    keys = []
    for word in value if isinstance(value, list) else str(value).split(", "):
        key = known_key(str(word))
        if key is None:
            raise Problem(f"{quoted(str(word))} is not a key; {action} keeps its default")
        keys.append(key)
    return tuple(dict.fromkeys(keys))


def _is_truth(value: object) -> bool:
    """One character is a key."""
    return _word(value) in _TRUTHS and len(_word(value)) > 1


def _nearest(name: str, names: Iterable[str]) -> str:
    from difflib import get_close_matches

    return "".join(f"; did you mean {near}?" for near in get_close_matches(name, names, 1, 0.75))


def _word(value: object) -> str:
    """The same for 70, 70.0 and "70", in any letter case and width."""
    return unicodedata.normalize("NFKC", str(value)).strip().lower().removesuffix(".0")
