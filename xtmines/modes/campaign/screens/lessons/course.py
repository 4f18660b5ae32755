"""The lessons of boot camp and of the tour. data/lessons.toml explains their form."""

import tomllib
from collections.abc import Callable, Sequence
from math import dist
from typing import Any, NamedTuple

from xtmines.core.grid import Square
from xtmines.core.match import Match, start
from xtmines.core.moves import Move, parse_move
from xtmines.core.orders import Deal
from xtmines.core.resources import DATA
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.game import Campaign, campaign_setup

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

    def begin(self) -> Match[Campaign]:
        # As a single field, it wins no life and makes nobody god.
        match = drawn_match(self.rules, self.rank, self.field, self.grenades, single=True)
        for move in self.opening:
            match.play(move)
        return match


class Course(NamedTuple):
    """Lessons to take in a row, and the button that follows the last."""

    title: str
    lessons: Sequence[Lesson]
    way_out: str
    finish: Callable[[], object]


def drawn_match(
    rules: CampaignRules, rank: str, field: str, grenades: int | None, *, single: bool = False
) -> Match[Campaign]:
    """A game on a map from the game's own data. It is never stored, so its grenades can be set."""
    dealt = Deal(parse_map(field.encode()).layout, is_fair=True, seconds=_SECONDS)
    setup = campaign_setup(rank, chosen_field=True, rules=rules, single=single)
    match = start(Campaign, setup, dealt)
    if grenades is not None:
        match.game.kit = [rules.supply] * grenades
    return match


def lessons(file: str = "lessons.toml", rules: CampaignRules = CLASSIC) -> list[Lesson]:
    book = tomllib.loads((DATA / file).read_text(encoding="utf-8"))
    return [
        Lesson(
            entry["title"],
            entry.get("rank", "grunt"),
            entry["field"],
            [parse_move(move) for move in entry.get("opening", [])],
            [_step(step) for step in entry["steps"]],
            entry["praise"],
            rules,
            entry.get("grenades"),
        )
        for entry in book["lesson"]
    ]


def _step(entry: dict[str, Any]) -> LessonStep:
    until = parse_move(entry["until"])
    ring, because, suspects = (
        [(x, y) for x, y in entry.get(key, [])] for key in ("ring", "because", "suspects")
    )
    if until.square and not (ring or suspects):
        # A ring never lies where a step would kill.
        (suspects if until.verb in ("bomb", "pencil") else ring).append(until.square)
    return LessonStep(entry["text"], until, ring, because, suspects)
