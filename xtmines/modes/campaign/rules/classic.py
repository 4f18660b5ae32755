"""Classic: nine open minefields. It overrides nothing, so it is only figures."""

from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.scoring import Weights

CLASSIC = CampaignRules(
    game="campaign",
    version=1,
    title="Classic",
    ranks_file="1.toml",
    lives=3,
    most_pieces=3,
    grenade_range=5,
    weights=Weights(second_left=1, bomb_left=2, piece_left=50, death=-100),
    prices={"sanity": 1, "extended": 10, "hint": 5},
    bonus_score=3000,
)
