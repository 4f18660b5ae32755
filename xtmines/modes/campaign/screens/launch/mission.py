"""Ways into a mission, and into the field of a challenge code."""

from contextlib import suppress
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.dealer import deal
from xtmines.formats.codes import Challenge, read_code
from xtmines.formats.parcels import holds_parcel
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.missions import DayState, named_day, read_log
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.rules.mission import (
    MISSION_RULES,
    mission_day,
    mission_rank,
    mission_setup,
)
from xtmines.modes.campaign.screens.launch.campaign import (
    begin,
    begin_daily,
    go_on_with_attempt,
    go_on_with_saved_attempt,
)
from xtmines.modes.campaign.screens.lessons.newcomer import TRAINING_FOR, is_newcomer
from xtmines.modes.campaign.screens.mission.code_prompt import CodePrompt
from xtmines.modes.campaign.screens.mission.mission_screen import MissionScreen, MissionWays
from xtmines.modes.campaign.screens.tour.briefs import is_briefed
from xtmines.store.records.saves import Save
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action


def open_missions(services: Services) -> None:
    _push_mission_screen(services)


def open_todays(services: Services) -> None:
    """Straight into today's attempt, unless it is spent."""
    _push_mission_screen(services).begin_unless_spent()


def _push_mission_screen(services: Services) -> MissionScreen:
    ways = MissionWays(
        partial(begin_mission, services),
        partial(open_pasted, services),
        partial(begin_daily, services),
    )
    screen = MissionScreen(services, ways)
    services.stack.push(screen)
    return screen


def open_pasted(services: Services, pasted: str = "") -> None:
    """Any text, link or fragment. Results are taken in, and for anything else a code is asked."""
    if isinstance(earlier := services.stack.top, CodePrompt):
        earlier.close()
    if holds_parcel(pasted):
        _receive(services, pasted)
        return
    play, receive = partial(begin_challenge, services), partial(_receive, services)
    prompt = CodePrompt(services.desktop, services.sounds, terms_of, play, receive)
    services.stack.push(prompt)
    prompt.paste(pasted)


def _receive(services: Services, text: str) -> None:
    # It loads the tables and the coach, which a mission's first frame does not wait for.
    from xtmines.modes.campaign.screens.friends.receiving import ResultsReceived

    if isinstance(earlier := services.stack.top, ResultsReceived):
        earlier.close()
    services.stack.push(ResultsReceived(services, text, partial(begin_mission, services)))


def begin_mission(services: Services, day: str, *, needs_briefing: bool = False) -> None:
    """The day's attempt, new or saved, or else practice. Raises `Problem`."""
    state = read_log().state(day)
    if state is DayState.TO_COME:
        raise Problem(_not_yet(day))
    if state is DayState.BEGUN:
        go_on_with_attempt(services, day, MISSION)
        return
    if state is DayState.OVER:
        daily.forgo(day)
    elif go_on_with_saved_attempt(services, day, MISSION):  # A kill kept its note out.
        return
    if is_newcomer(services.preferences):
        brief = partial(begin_mission, services, day, needs_briefing=True)
        _train(services, mission_challenge(day), brief)
        return
    setup, rank = mission_setup(day, practice=state is DayState.OVER), mission_rank(day)
    if is_briefed(services.preferences, rank) and not needs_briefing:
        dealing = partial(deal, MISSION_RULES.order(rank, setup.seed))
        services.worker.submit(
            dealing, services.stack.unless_moved_on(partial(begin, services, setup))
        )
    else:
        begin(services, setup)


def terms_of(challenge: Challenge) -> str:
    """What playing it would mean. Raises `Problem` if it may not be played."""
    practice = "It is practice, and sets no record."
    if day := mission_day(challenge.setup):
        state = read_log().state(day)
        if state is DayState.TO_COME:
            raise Problem(_not_yet(day))
        return {
            DayState.OPEN: "That is today's. Your first move starts your one attempt.",
            DayState.BEGUN: "You go on with the attempt that you began.",
        }.get(state, practice)
    if why := daily.why_secret(challenge.setup):
        raise Problem(f"that code {why}")
    return practice + " A wild field may force a guess." * challenge.setup.switch("wild")


def begin_challenge(services: Services, challenge: Challenge) -> None:
    """Raises `Problem`."""
    terms_of(challenge)
    if day := mission_day(challenge.setup):
        begin_mission(services, day)
    elif challenge.setup.game == "campaign" and is_newcomer(services.preferences):
        _train(services, challenge, partial(begin_challenge, services, challenge))
    else:
        daily.unseal(challenge.setup)
        show = services.stack.unless_moved_on(partial(_show, services))
        services.worker.submit(challenge.start, show)


def _train(services: Services, challenge: Challenge, then: Action) -> None:
    from xtmines.modes.campaign.screens.lessons.training import train  # Most launches do without.

    train(services, challenge, then)


def go_on_with_training(services: Services) -> None:
    """After a reload or a crash in the middle of it."""
    preferences = services.preferences
    with suppress(Problem):
        if is_newcomer(preferences):
            begin_challenge(services, read_code(preferences.memory[TRAINING_FOR]))
            return
    preferences.remember(**{TRAINING_FOR: ""})


def _show(services: Services, match: Match[Game]) -> None:
    setup = match.game.setup
    if setup.game == "campaign":
        begin(services, setup, match.record.deals[0])
    elif resume := services.games[setup.game].resume:
        services.stack.go_home()
        resume(services, match, Save(setup.game, match.record))


def _not_yet(day: str) -> str:
    return f"that mission opens on {named_day(day)}"
