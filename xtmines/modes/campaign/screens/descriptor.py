"""The descriptor of the campaign."""

from xtmines.modes.campaign.screens.field.readouts import PRESENTER
from xtmines.modes.campaign.screens.launch.campaign import begin_daily, go_on
from xtmines.modes.campaign.screens.launch.learning import open_boot_camp, open_demo
from xtmines.modes.campaign.screens.launch.race import begin_race
from xtmines.ui.services import LEARNING_GROUP, ModeScreens, TitleEntry

DESCRIPTOR = ModeScreens(
    "campaign",
    (
        TitleEntry(
            "Daily campaign",
            "icon/daily",
            "Nine Classic fields, the same for everyone today.",
            begin_daily,
        ),
        TitleEntry(
            "Boot camp",
            "icon/boot",
            "Learn the game in three minutes.",
            open_boot_camp,
            LEARNING_GROUP,
        ),
        TitleEntry(
            "Watch a demo",
            "icon/eye",
            "See a bot play the tour by logic.",
            open_demo,
            LEARNING_GROUP,
        ),
    ),
    PRESENTER,
    "tour.toml",
    go_on,
    race=begin_race,
)
