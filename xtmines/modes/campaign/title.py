"""The campaign on the title screen. What a button opens is loaded when it is pressed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from xtmines.ui.title_buttons import LEARNING_GROUP, CardNews, Headline, TitleCard, TitleEntry

if TYPE_CHECKING:
    from xtmines.ui.services import Services


def _choose_rank(services: Services) -> None:
    from xtmines.modes.campaign.screens.launch.campaign import choose_rank

    choose_rank(services)


def _begin_daily(services: Services) -> None:
    from xtmines.modes.campaign.screens.launch.campaign import begin_daily

    begin_daily(services)


def _open_missions(services: Services) -> None:
    from xtmines.modes.campaign.screens.launch.mission import open_missions

    open_missions(services)


def play_todays_mission(services: Services) -> None:
    from xtmines.modes.campaign.screens.launch.mission import open_todays

    services.stack.go_home()
    open_todays(services)


def read_headline(services: Services) -> Headline | None:
    from xtmines.modes.campaign.screens.mission import headline

    return headline.read_headline(services)


def _read_mission_news() -> CardNews:
    from xtmines.modes.campaign.screens.mission.standing import read_news

    return read_news()


def _open_boot_camp(services: Services) -> None:
    from xtmines.modes.campaign.screens.launch.learning import open_boot_camp

    open_boot_camp(services)


def _open_veteran_lessons(services: Services) -> None:
    from xtmines.modes.campaign.screens.lessons.offer import open_veteran_lessons

    open_veteran_lessons(services)


def _open_demo(services: Services) -> None:
    from xtmines.modes.campaign.screens.launch.learning import open_demo

    open_demo(services)


def open_pasted(services: Services, pasted: str) -> None:
    from xtmines.modes.campaign.screens.launch import mission

    mission.open_pasted(services, pasted)


def offer_boot_camp(services: Services) -> None:
    """At the first start only. Whoever was in the middle of a field's training goes on with it."""
    from xtmines.ui.dialogs import Question, nothing
    from xtmines.ui.toolkit.widgets import Button

    if services.preferences.memory.get("training_for"):
        from xtmines.modes.campaign.screens.launch.mission import go_on_with_training

        go_on_with_training(services)
    if "boot_camp_offered" in services.preferences.memory:
        return
    services.preferences.remember(boot_camp_offered="yes")
    buttons = [
        Button("Start boot camp", lambda: _open_boot_camp(services), is_primary=True),
        Button("Skip", nothing),
    ]
    text = "Six tiny lessons teach the game in about three minutes. You can also take them later."
    services.stack.push(Question("Welcome, recruit", text, buttons))


CARDS = (
    TitleCard(
        "New campaign",
        "man/grunt/down-0",
        _choose_rank,
        lines=("The tour, Veteran or Classic", "From grunt to god"),
    ),
    TitleCard(
        "Today's mission",
        "icon/calendar",
        _open_missions,
        tip="One field, the same for everyone today. Your first attempt counts.",
        read_news=_read_mission_news,
    ),
)
ENTRIES = (
    TitleEntry(
        "Daily campaign",
        "icon/daily",
        "Nine Classic fields, the same for everyone today.",
        _begin_daily,
    ),
    TitleEntry(
        "Boot camp",
        "icon/boot",
        "Learn the game in three minutes.",
        _open_boot_camp,
        LEARNING_GROUP,
    ),
    TitleEntry(
        "Veteran lessons",
        "icon/veteran",
        "Half a minute for each clue and piece.",
        _open_veteran_lessons,
        LEARNING_GROUP,
    ),
    TitleEntry(
        "Watch a demo", "icon/eye", "See a bot play the tour by logic.", _open_demo, LEARNING_GROUP
    ),
)
