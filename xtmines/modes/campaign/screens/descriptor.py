"""The descriptor of the campaign."""

from xtmines.modes.campaign.screens.field.readouts import PRESENTER
from xtmines.modes.campaign.screens.launch import learning as opening
from xtmines.modes.campaign.screens.launch.campaign import go_on
from xtmines.modes.campaign.screens.launch.race import begin_race
from xtmines.ui.services import LEARNING_GROUP, ModeScreens, TitleEntry

DESCRIPTOR = ModeScreens(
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
