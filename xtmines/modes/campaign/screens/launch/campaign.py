"""Ways into a campaign: a new one, the saved one, and the day's."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from xtmines.core.errors import Problem
from xtmines.core.match import Match, start
from xtmines.core.orders import Deal
from xtmines.core.setup import Setup
from xtmines.core.text import counted
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.tables import DAILY
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.mission import mission_day
from xtmines.modes.campaign.rules.setups import first_kit, first_order
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.editions import presentation_of
from xtmines.modes.campaign.screens.field.crossing import Crossing
from xtmines.modes.campaign.screens.mission.outing import Mission, MissionPractice
from xtmines.modes.campaign.screens.outings.daily import DailyCampaign
from xtmines.modes.campaign.screens.outings.outing import OneField, Outing
from xtmines.modes.campaign.screens.outings.practice import FieldPractice, Practice
from xtmines.modes.campaign.screens.race.race import Race
from xtmines.modes.campaign.screens.rank_choice import RankChoice
from xtmines.store.records.names import game_id, id_in
from xtmines.store.records.saves import Save, is_in_use
from xtmines.ui.dialogs import Question, nothing, with_name
from xtmines.ui.play.autosave import by_setup, each_saved
from xtmines.ui.play.submission import retire, submit
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.modes.campaign.files.rivals import Rival

Saved = tuple[Match[Campaign], Save]


def _kind_of(setup: Setup) -> type[Outing]:
    """The one place that tells the outings apart."""
    is_single = setup.switch("single")
    if setup.is_practice and is_single:
        return MissionPractice if mission_day(setup) else FieldPractice
    if setup.is_practice:
        return Practice
    if daily.day_of(setup):
        return Mission if mission_day(setup) else DailyCampaign
    return OneField if is_single else Outing


def slot_of(setup: Setup) -> str:
    return _kind_of(setup).slot_of(setup)


def begin(
    services: Services, setup: Setup, field: Deal | None = None, rival: "Rival | None" = None
) -> None:
    """Start anew, with the ghost of any `rival`. A saved game is given up only on request."""
    outing = _kind_of(setup)(services, setup)
    try:
        outing.prepare_to_begin()
    except Problem as problem:
        services.notices.add(str(problem))
        return
    services.stack.go_home()
    slot = slot_of(setup)
    saved = None
    if not outing.replaces_saved:
        _find_unfinished(services, slot, _has_a_replay, lambda _: False, retire)
    else:
        saved = _find_unfinished(services, slot, lambda _: True, lambda _: True, retire)

    def start_anew() -> None:
        if saved:
            saved[1].close()  # Whoever turns back at the briefing keeps it.
        if field is None:
            rules = edition_of(setup)
            rank = rules.rank_named(setup.word("rank"))
            order = first_order(setup)
            presentation_of(rules).lead_in(
                services, setup, rank, order, set_out, first_kit(setup), rules.lives
            )
        else:
            set_out()

    def set_out() -> None:
        if saved:
            is_it = saved[1].path.__eq__
            if old := _find_unfinished(services, slot, is_it, _is_game(saved[0].id), retire):
                retire(services, old[1])
        match = start(Campaign, setup, field)
        save = Save(slot, match.record)
        services.stack.push(_screen(services, outing, match, save, rival, is_dealt=not field))

    if saved:
        _ask_first(services, saved, start_anew)
    else:
        start_anew()


def _is_game(its_id: str) -> Callable[[Match[Campaign]], bool]:
    return lambda match: match.id == its_id


def _has_a_replay(save: Path) -> bool:
    """Tells the save of an ended game without playing it through."""
    from xtmines.store.records.replays import has_replay  # 3 ms that most launches do without.

    return has_replay("campaign", id_in(save.name))


def _find_unfinished(
    services: Services,
    slot: str,
    is_wanted: Callable[[Path], bool],
    suits: Callable[[Match[Campaign]], bool],
    on_finished: Callable[[Services, Save], object],
) -> Saved | None:
    """The newest that suits."""
    for match, save in each_saved(services, slot, Campaign, is_wanted):
        if match.game.ending:
            on_finished(services, save)
        elif suits(match):
            return match, save
        else:
            save.close()
    return None


def choose_rank(services: Services) -> None:
    services.stack.push(RankChoice(services, partial(begin, services)))


def _screen(
    services: Services,
    outing: Outing,
    match: Match[Campaign],
    save: Save,
    rival: "Rival | None" = None,
    *,
    is_dealt: bool = False,
) -> CampaignScreen:
    guard = outing.guard(match, partial(go_on_with_attempt, services))
    crossing = Crossing(services, match, save, guard)
    race = Race(services, crossing.play, rival)
    ways_on = partial(begin, services), partial(choose_rank, services)
    return CampaignScreen(services, outing, crossing, race, *ways_on, is_dealt=is_dealt)


def _ask_first(services: Services, saved: Saved, start_anew: Action) -> None:
    game, let_go = saved[0].game, saved[1].close
    text = (
        f"You have a saved {game.rules.noun} as {game.rank_reached}, "
        f"with {counted(game.score, 'point')}. "
        "Starting anew gives it up and enters its score."
    )
    named = partial(with_name, services.stack, services.preferences, start_anew)
    buttons = [
        Button("Continue it", partial(go_on, services, *saved), is_primary=True),
        Button("Start anew", named if game.score else start_anew),
        Button("Cancel", let_go),
    ]
    services.stack.push(Question("A game is saved", text, buttons, on_escape=let_go))


def go_on(services: Services, match: Match[Campaign], save: Save) -> None:
    outing = _kind_of(match.game.setup)(services, match.game.setup)
    try:
        outing.prepare_to_resume(match)
    except Problem as problem:
        save.close()
        services.notices.add(str(problem))
        return
    screen = _screen(services, outing, match, save)
    screen.play.is_paused = match.game.state is State.PLAYING
    services.stack.push(screen)
    # It may have ended a moment before a crash.
    if screen.game.ending and screen.play.autosave:
        screen.play.autosave.submit()


def begin_daily(services: Services) -> None:
    go_on_with_attempt(services, daily.today(), DAILY)


def go_on_with_saved_attempt(services: Services, day: str, table: str) -> bool:
    """False if the day's attempt has no save to go on with."""

    def counts(match: Match[Campaign]) -> bool:
        return daily.day_of(match.game.setup) == day and not daily.is_taken(day, match.id, table)

    def close_ended(_: Services, save: Save) -> None:
        """In case a crash came between its end and its score. Its field stays to be looked at."""
        with suppress(Problem):
            if daily.day_of(save.record.setup) == day:
                daily.note_attempt(day, game_id(save.record), table, is_finished=True)
                submit(services, save.record)
        save.close()

    is_of_the_day = by_setup(lambda setup: daily.day_of(setup) == day)
    if saved := _find_unfinished(services, table, is_of_the_day, counts, close_ended):
        services.stack.go_home()
        go_on(services, *saved)
    return bool(saved)


def go_on_with_attempt(services: Services, day: str, table: str) -> None:
    """The day's one attempt: from its save, or anew if it has not been begun."""
    services.stack.go_home()
    if go_on_with_saved_attempt(services, day, table):
        return
    try:
        first, is_spent = daily.first_attempt(day, table), daily.is_spent(day, table)
        is_elsewhere = first is not None and is_in_use(table, first)
    except Problem as problem:
        services.notices.add(str(problem))
        return
    if first is None:
        begin(services, daily.setup_of(day, table))
    elif is_spent:
        _offer_practice(services, day, table)
    elif is_elsewhere:
        services.notices.add("That attempt is open in another window.")
    else:
        _offer_to_give_up(services, day, table)


def _offer_to_give_up(services: Services, day: str, table: str) -> None:
    """An attempt that can never end would keep the day's fields secret for good."""

    def practise() -> None:
        try:
            daily.give_up(day, table)
        except Problem as problem:
            services.notices.add(str(problem))
        else:
            begin(services, daily.setup_of(day, table, practice=True))

    text = (
        f"You began your attempt of {day}, but its save is gone or cannot be read. "
        "Put a copy back to go on with it, or give it up and play that day as practice."
    )
    buttons = [Button("Cancel", nothing, is_primary=True), Button("Give up and practise", practise)]
    services.stack.push(Question("The save is missing", text, buttons))


def _offer_practice(services: Services, day: str, table: str) -> None:
    practise = partial(begin, services, daily.setup_of(day, table, practice=True))
    buttons = [
        Button(
            "Today's table",
            partial(services.navigator.open_scores, table, day=day),
            is_primary=True,
        ),
        Button("Practise it", practise),
        Button("Cancel", nothing),
    ]
    text = "Only your first attempt of the day counts. New fields come at midnight."
    services.stack.push(Question("You have played today", text, buttons))
