"""The descriptor of the campaign."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from xtmines.arguments import (
    SCORES,
    WILD,
    Argument,
    read_path,
    read_seed,
)
from xtmines.ui.campaign import opening
from xtmines.ui.services import (
    LEARNING_GROUP,
    Command,
    GameDescriptor,
    Opening,
    Services,
    TitleEntry,
)

if TYPE_CHECKING:
    from collections.abc import Callable

    from xtmines.games.game import Game
    from xtmines.games.match import Match
    from xtmines.games.record import Record
    from xtmines.store.records.saves import Save
    from xtmines.ui.replay.presenter import Presenter

_NAME = Argument("--name", "TEXT", "the name for the high-score table")
_ARGUMENTS = (
    Argument("--tour", "", "play the tour of duty, nine different battles, and not Classic"),
    Argument("--rank", "RANK", "the starting rank, from grunt (the default) to angel"),
    Argument("--seed", "N", "play the fields of this seed, as practice", read_seed),
    WILD,
    Argument("--field", "FILE", "play this field file or map first, as practice", read_path),
    _NAME,
    SCORES,
    Argument("--headless", "", "no window: moves on standard input, JSON on standard output"),
)
_MISSION_ARGUMENTS = (
    Argument("code", "CODE", "a challenge code, to play its field instead", is_words=True),
    _NAME,
    SCORES,
)


def _run(args: Namespace) -> int | Opening:
    from xtmines.cli.campaign import read_choices

    choices = read_choices(args)
    if args.headless:
        from xtmines.cli import headless

        return headless.play(*choices, name=args.name, scores=args.scores)
    from xtmines.ui.campaign.starting import begin

    return Opening(lambda services: begin(services, *choices), args.name, args.scores)


def _run_mission(args: Namespace) -> Opening:
    from xtmines.games.challenges import read_code
    from xtmines.ui.mission.headquarters import open_todays
    from xtmines.ui.mission.starting import begin_challenge, terms_of

    if not args.code:
        return Opening(open_todays, args.name, args.scores)
    challenge = read_code(" ".join(args.code))
    terms_of(challenge)
    return Opening(lambda services: begin_challenge(services, challenge), args.name, args.scores)


def _resume(services: Services, match: Match[Any], save: Save) -> None:
    from xtmines.ui.campaign.starting import go_on

    go_on(services, match, save)


def _race(services: Services, fetch: Callable[[], Record], shown: Game | None) -> None:
    from xtmines.ui.race.starting import begin_race

    begin_race(services, fetch, shown)


def _load_presenter() -> Presenter[Any]:
    from xtmines.ui.campaign.readouts import PRESENTER

    return PRESENTER


DESCRIPTOR = GameDescriptor(
    "campaign",
    (
        Command("campaign", _run, "cross nine minefields, from grunt to god", _ARGUMENTS),
        Command(
            "daily",
            lambda _: Opening(opening.open_daily),
            "play the campaign of the day, the same for everyone",
        ),
        Command(
            "mission",
            _run_mission,
            "play today's one-field mission, or the field of a code",
            _MISSION_ARGUMENTS,
        ),
    ),
    (
        TitleEntry(
            "Daily campaign",
            "icon/daily",
            "Nine Classic fields, the same for everyone today.",
            opening.open_daily,
        ),
        TitleEntry(
            "Boot camp",
            "icon/boot",
            "Learn the game in three minutes.",
            opening.open_boot_camp,
            LEARNING_GROUP,
        ),
        TitleEntry(
            "Watch a demo",
            "icon/eye",
            "See a bot play the tour by logic.",
            opening.open_demo,
            LEARNING_GROUP,
        ),
    ),
    _load_presenter,
    "tour.toml",
    _resume,
    race=_race,
)
