"""What the campaign gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xtmines.modes.campaign import title
from xtmines.modes.mode import Command, Mode
from xtmines.store.records.kinds import ReplayKind

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from pathlib import Path
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.formats.codes import Codes
    from xtmines.store.records.seals import Seal
    from xtmines.store.scores.definitions import Table
    from xtmines.store.scores.scoring import Scoring
    from xtmines.terminal.dealing import Dealing
    from xtmines.ui.score_tabs import Tab
    from xtmines.ui.services import ModeScreens, Services
    from xtmines.ui.toolkit.widgets import Button


def _game() -> type[Game]:
    from xtmines.modes.campaign.rules.game import Campaign

    return Campaign


def _codes() -> Codes[Any]:
    from xtmines.modes.campaign.rules.codes import CampaignCodes

    return CampaignCodes()


def _seal() -> Seal:
    from xtmines.modes.campaign.files import daily
    from xtmines.store.records.seals import Seal

    return Seal(daily.unseal, daily.is_forestalled)


def _screens() -> ModeScreens:
    from xtmines.modes.campaign.screens.descriptor import DESCRIPTOR

    return DESCRIPTOR


def _campaign_command(parser: ArgumentParser) -> None:
    from xtmines.modes.campaign.commands.campaign import declare

    declare(parser)


def _daily_command(parser: ArgumentParser) -> None:
    from xtmines.modes.campaign.commands.campaign import declare_daily

    declare_daily(parser)


def _mission_command(parser: ArgumentParser) -> None:
    from xtmines.modes.campaign.commands.campaign import declare_mission

    declare_mission(parser)


def _dealing() -> Dealing:
    from xtmines.modes.campaign.commands.dealing import CampaignDealing

    return CampaignDealing()


def _scoring() -> Scoring[Any]:
    from xtmines.modes.campaign.scoring import SCORING

    return SCORING


def _tables() -> tuple[Table, ...]:
    from xtmines.modes.campaign.files.tables import TABLES

    return TABLES


def _tabs(services: Services) -> list[Tab]:
    from xtmines.modes.campaign.screens.scores.tabs import make_tabs

    return make_tabs(services, lambda: title.play_todays_mission(services))


def _uses_of_file(services: Services, path: Path) -> list[Button]:
    from xtmines.modes.campaign.screens.launch.from_file import uses_of_file

    return uses_of_file(services, path)


MODE = Mode(
    name="campaign",
    commands=(
        Command("campaign", "cross nine minefields, from grunt to god", _campaign_command),
        Command("daily", "play the campaign of the day, the same for everyone", _daily_command),
        Command(
            "mission", "play today's one-field mission, or the field of a code", _mission_command
        ),
    ),
    load_game=_game,
    load_codes=_codes,
    load_seal=_seal,
    load_scoring=_scoring,
    load_tables=_tables,
    make_tabs=_tabs,
    replay_kinds=(ReplayKind("field", switch="single"),),
    load_screens=_screens,
    uses_of_file=_uses_of_file,
    title_entries=title.ENTRIES,
    title_cards=title.CARDS,
    read_headline=title.read_headline,
    welcome=title.offer_boot_camp,
    open_pasted=title.open_pasted,
    load_dealing=_dealing,
)
