"""What an ended game amounts to: a row for a table, additions to the career, a summary."""

from msgspec.structs import replace

from xtmines.core.events import Ending
from xtmines.core.game import Game
from xtmines.core.record import Record
from xtmines.core.text import counted
from xtmines.modes.campaign.files.daily import DAILY_RULES, day_of
from xtmines.modes.campaign.files.missions import result_of
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.medals import better, medal_for
from xtmines.modes.campaign.rules.mission import mission_day
from xtmines.modes.duel.rules import Duel
from xtmines.modes.sweep.rules import Sweep
from xtmines.store.records.names import game_id
from xtmines.store.scores.career import Career, OwnTime, PresetCareer
from xtmines.store.scores.rows import (
    DAILY,
    MISSION,
    MISSION_FACTS,
    SWEEP,
    BestTime,
    Row,
    ScoreRow,
    fairness,
    sanitized,
    seconds_text,
)


def table_of(game: Campaign, *, is_bot: bool = False) -> str:
    """The table that a campaign plays for."""
    if mission_day(game.setup):
        return MISSION
    if is_bot:
        return game.rules.bots_table
    # The daily campaign's table is for its own edition alone.
    is_daily = day_of(game.setup) and game.rules.table == DAILY_RULES.table
    return DAILY if is_daily else game.rules.table


def row_of(game: Game, record: Record) -> Row | None:
    """The game's row, if it may have one. Who played, and when, comes from the record's notes."""
    if not game.ending or game.setup.is_practice:
        return None
    name, login, ended = (record.notes.get(note, "") for note in ("name", "login", "ended"))
    who = (game_id(record), name, login, ended)
    if isinstance(game, Campaign) and game.score:
        day = day_of(game.setup)
        table = table_of(game, is_bot=record.notes.get("player") == "bot")
        fair = all(deal.is_fair for deal in record.deals)
        ranks = (game.start_rank.name, game.rank_name)
        row = ScoreRow(table, *who, fair, game.score, *ranks, day)
        if table == MISSION:
            result = result_of(game)
            row = replace(row, **{fact: getattr(result, fact) for fact in MISSION_FACTS})
        return sanitized(row)
    if isinstance(game, Sweep) and game.preset and _sets_a_time(game):
        return sanitized(BestTime(SWEEP, *who, game.is_fair, game.preset, game.milliseconds))
    return None


def summary(game: Game, record: Record) -> str:
    """One line for the list of replays."""
    parts = [str(game.ending)]
    if isinstance(game, Campaign) and game.is_single:
        rank = game.start_rank
        parts = [rank.battle or rank.name, "crossed" if game.tallies else str(game.ending)]
        parts.append(counted(game.score, "point"))
    elif isinstance(game, Campaign):
        parts += [f"{game.start_rank.name} to {game.rank_name}", counted(game.score, "point")]
        parts += filter(None, [game.rules.tag])
    elif isinstance(game, Sweep):
        parts += [game.preset or str(game.size), f"{seconds_text(game.milliseconds)} s"]
    elif (has_won := _has_won_duel(game, record)) is not None:
        parts = ["won" if has_won else "lost", str(game.grid)]
    else:
        parts.append(str(game.grid))
    if day_of(game.setup):
        parts.append("mission" if mission_day(game.setup) else "daily")
    if game.setup.is_practice:
        parts.append("practice")
    return ", ".join(parts).capitalize()


def count(career: Career, game: Game, record: Record) -> None:
    if isinstance(game, Campaign):
        _count_campaign(career, game)
    elif isinstance(game, Sweep) and game.preset and not game.setup.is_practice:
        preset = career.sweep.setdefault(game.preset, PresetCareer())
        _count_sweep(preset, game, record.notes["name"])
    elif (has_won := _has_won_duel(game, record)) is not None:
        career.duel_wins += has_won
        career.duel_losses += not has_won


def _count_campaign(career: Career, game: Campaign) -> None:
    career.games += not game.is_single
    career.crossings += len(game.tallies)
    causes = [f"own {death.piece}" if death.piece else "stepped on a bomb" for death in game.deaths]
    if game.ending is Ending.OUT_OF_TIME:
        causes.append("out of time")
    for cause in causes:
        career.deaths[cause] = career.deaths.get(cause, 0) + 1
    if game.setup.is_practice:
        return
    award_medals(career, game)
    if not game.is_single:
        career.best_score = max(career.best_score, game.score)
        raise_highest_rank(career, game)
    for tally in game.tallies:
        best = career.best_times.get(tally.rank.name, tally.milliseconds)
        career.best_times[tally.rank.name] = min(best, tally.milliseconds)


def award_medals(career: Career, game: Campaign) -> None:
    for tally in game.tallies:
        if medal := medal_for(tally):
            career.medals[tally.rank.name] = better(medal, career.medals.get(tally.rank.name, ""))


def raise_highest_rank(career: Career, game: Campaign) -> None:
    """A rank is earned by crossing: starting as angel and giving up proves nothing."""
    rules, ladder = game.rules, game.rules.ladder
    reached = (
        rules.rank_earned(game.tallies[-1].rank, game.rank_name) if game.tallies else ladder[0]
    )
    career.highest_rank = next(
        rank for rank in reversed(ladder) if rank in (reached, career.highest_rank)
    )


def _count_sweep(preset: PresetCareer, game: Sweep, name: str) -> None:
    preset.games += 1
    if game.ending is not Ending.WON:
        preset.streak = 0
        return
    preset.wins += 1
    # A win with hints or Cheat neither lengthens a streak nor breaks it.
    if _sets_a_time(game):
        preset.streak += 1
        preset.best_streak = max(preset.best_streak, preset.streak)
        best = preset.best.get(fairness(game.is_fair))
        if best is None or game.milliseconds < best.milliseconds:
            preset.best[fairness(game.is_fair)] = OwnTime(game.milliseconds, name)


def _sets_a_time(game: Sweep) -> bool:
    return game.ending is Ending.WON and game.may_set_record


def _has_won_duel(game: Game, record: Record) -> bool | None:
    """None for any game but a duel that this player sat in."""
    if not isinstance(game, Duel) or "seat" not in record.notes:
        return None
    return game.winner == record.notes["seat"]
