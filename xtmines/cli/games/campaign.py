"""The descriptor of the campaign."""

from xtmines.ui.campaign import opening
from xtmines.ui.campaign.readouts import PRESENTER
from xtmines.ui.campaign.starting import go_on
from xtmines.ui.race.starting import begin_race
from xtmines.ui.services import LEARNING_GROUP, GameDescriptor, TitleEntry

DESCRIPTOR = GameDescriptor(
    "campaign",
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
    PRESENTER,
    "tour.toml",
    go_on,
    race=begin_race,
)
