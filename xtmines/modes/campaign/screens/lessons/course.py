"""The lessons of boot camp and of the editions. Each file of them explains its form."""

import tomllib
from collections.abc import Callable, Sequence
from math import dist
from typing import Any, NamedTuple

from xtmines.core.grid import Square
from xtmines.core.match import Match, start
from xtmines.core.moves import USE, Move, parse_move
from xtmines.core.orders import Deal
from xtmines.core.resources import DATA
from xtmines.core.terrain import Terrain
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.setups import campaign_setup

#: For the readout: no clock runs on a drawn field.
_SECONDS = 300


class LessonStep(NamedTuple):
    """One thing that the sergeant asks for."""

    text: str
    #: A condition, which has the form of a move.
    until: Move
    ring: list[Square]
    because: list[Square]
    suspects: list[Square]
    #: What else his words need in view.
    shows: list[Square]

    def suits(self, man: Square, post: Square) -> bool:
        """Whether words meant for a man at `post` are true of him where he is."""
        verb, goal = self.until.verb, self.until.square
        if verb == "at" and goal:
            is_jump = dist(post, goal) >= 2
            # The arrow keys take a diagonal step by way of a corner.
            return is_jump or (man[0] in (post[0], goal[0]) and man[1] in (post[1], goal[1]))
        return man == post or verb in ("aid", "hinted", "crossed")


class Lesson(NamedTuple):
    """A tiny field, and the steps that lead across it."""

    title: str
    rank: str
    field: str
    opening: list[Move]
    steps: list[LessonStep]
    praise: str
    rules: CampaignRules
    grenades: int | None
    #: The kind of kit that he carries.
    piece: Piece
    #: The names of the kinds of ground, or of the piece, that call for it.
    teaches: Sequence[str]
    #: Under which it is remembered, where meeting something calls for it.
    memory_key: str

    def begin(self) -> Match[Campaign]:
        # As a single field, it wins no life and makes nobody god.
        match = drawn_match(self.rules, self.rank, self.field, self.grenades, single=True)
        if self.piece != self.rules.supply:
            match.game.kit = [self.piece]
        for move in self.opening:
            match.play(move)
        return match


class Course(NamedTuple):
    """Lessons to take in a row, and the button that follows the last."""

    title: str
    lessons: Sequence[Lesson]
    way_out: str
    finish: Callable[[], object]
    #: In data/help, if it is not the usual one.
    help_file: str = ""
    #: Hears of each lesson that is crossed, or skipped in a course that has `skip_all`.
    on_passed: Callable[[Lesson], object] = lambda _: None
    #: For a course that stands between the player and a field: the way straight there.
    skip_all: Callable[[], object] | None = None
    on_left: Callable[[], object] = lambda: None


def drawn_match(
    rules: CampaignRules, rank: str, field: str, grenades: int | None, *, single: bool = False
) -> Match[Campaign]:
    """A game on a map from the game's own data. It is never stored, so its grenades can be set."""
    layout = parse_map(field.encode(), rules.ground or Terrain).layout
    dealt = Deal(layout, is_fair=True, seconds=_SECONDS)
    place = rules.battle_names[rules.rank_named(rank).number - 1 :]
    battle = rules.battle_named(place[0]) if place else None
    setup = campaign_setup(rank, chosen_field=True, rules=rules, single=single, battle=battle)
    match = start(Campaign, setup, dealt)
    if grenades is not None:
        match.game.kit = [rules.supply] * grenades
    return match


def lessons(file: str = "lessons.toml", rules: CampaignRules = CLASSIC) -> list[Lesson]:
    return [_lesson(entry, rules) for entry in _entries(file)]


def _entries(file: str) -> list[dict[str, Any]]:
    return list(tomllib.loads((DATA / file).read_text(encoding="utf-8"))["lesson"])


def _lesson(entry: dict[str, Any], rules: CampaignRules) -> Lesson:
    teaches = [entry["piece"]] if "piece" in entry else entry.get("teaches", [])
    key = f"taught_{teaches[0]}" if teaches else ""
    if "like" in entry:
        tours = {each["title"]: each for each in _entries("tour/lessons.toml")}
        entry = tours[entry["like"]] | entry
        key = briefed_key(entry["rank"])
    return Lesson(
        entry["title"],
        entry.get("rank", "grunt"),
        entry["field"],
        [parse_move(move) for move in entry.get("opening", [])],
        [_step(step) for step in entry["steps"]],
        entry["praise"],
        rules,
        entry.get("grenades"),
        next((piece for piece in rules.pieces if piece.name == entry.get("piece")), rules.supply),
        teaches,
        key,
    )


def briefed_key(rank: str) -> str:
    """Under which it is remembered that the tour's lesson for that rank was offered."""
    return f"briefed_{rank}"


def _step(entry: dict[str, Any]) -> LessonStep:
    until = parse_move(entry["until"])
    ring, because, suspects, shows = (
        [(x, y) for x, y in entry.get(key, [])] for key in ("ring", "because", "suspects", "shows")
    )
    if until.verb == USE:
        ring = ring or list(until.squares)
    elif until.square and not (ring or suspects):
        # A ring never lies where a step would kill.
        (suspects if until.verb in ("bomb", "pencil") else ring).append(until.square)
    return LessonStep(entry["text"], until, ring, because, suspects, shows)
