"""A map or field file, as the first field of a campaign."""

from pathlib import Path

from xtmines.core.errors import Problem, blaming
from xtmines.core.orders import Deal
from xtmines.core.text import read_bytes
from xtmines.core.walking import check_walkable
from xtmines.formats.fields import LARGEST_FILE, parse_field
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.tour import TourRules, deal_of_map


def read_deal(path: Path, rules: CampaignRules) -> Deal:
    data = read_bytes(path, LARGEST_FILE)
    with blaming(path):
        if isinstance(rules, TourRules):
            return deal_of_map(parse_map(data, rules.ground), rules)
        return _plain_deal(data)


def _plain_deal(data: bytes) -> Deal:
    try:
        layout = parse_field(data)
    except Problem as problem:
        raise Problem(f"{problem}{'; a map needs --tour' if _is_map(data) else ''}") from None
    check_walkable(layout)
    return Deal(layout, is_fair=False)


def _is_map(data: bytes) -> bool:
    try:
        parse_map(data)
    except Problem:
        return False
    return True
