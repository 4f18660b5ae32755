"""What a campaign, a daily campaign or a mission leaves in the store."""

from collections.abc import Iterable

from msgspec.structs import astuple, replace

from xtmines.core.errors import Problem
from xtmines.core.record import Record
from xtmines.core.setup import Setup
from xtmines.core.text import counted
from xtmines.modes.campaign.files import daily, missions, restoring
from xtmines.modes.campaign.files.career import CampaignCareer, note_promotion, section
from xtmines.modes.campaign.files.tables import DAILY, MISSION, MISSION_FACTS, ScoreRow, StarredRow
from xtmines.modes.campaign.review.figures import plain_figures
from xtmines.modes.campaign.rules.editions import EDITIONS, edition_of
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.level import Level
from xtmines.modes.campaign.rules.mission import mission_day
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.store.incoming import Incoming, Step
from xtmines.store.records.names import game_id
from xtmines.store.records.validation import time_check
from xtmines.store.scores.career import Section
from xtmines.store.scores.rows import R, Row
from xtmines.store.scores.scoring import Progress, Scoring, Signature


def table_of(game: Campaign, *, is_bot: bool = False) -> str:
    """The table that a campaign plays for."""
    if mission_day(game.setup):
        return MISSION
    if is_bot:
        return game.rules.bots_table
    # The daily campaign's table is for its own edition alone.
    is_daily = daily.day_of(game.setup) and game.rules.table == daily.DAILY_RULES.table
    return DAILY if is_daily else game.rules.table


def mission_row(game: Campaign, record: Record, signature: Signature) -> ScoreRow:
    """Of an ended mission, whatever its score, and studied. Raises `Problem`."""
    return _studied(_row(MISSION, game, record, signature), record)


def _last_rank(game: Campaign) -> str:
    """A veteran keeps a promotion that he went no further with, as his career does.

    The older editions name the last field's rank, and their stored rows are verified against that.
    """
    if game.rules.has_choices and game.tallies and not game.is_single:
        return game.rules.rank_earned(game.tallies[-1].rank, game.rank_name)
    return game.rank_name


def _row(table: str, game: Campaign, record: Record, signature: Signature) -> ScoreRow:
    fair = all(deal.is_fair for deal in record.deals)
    ranks = (game.start_rank.name, _last_rank(game))
    row = ScoreRow(table, *signature, fair, game.score, *ranks, daily.day_of(game.setup))
    if table == MISSION:
        result = missions.result_of(game)
        row = replace(row, **{fact: getattr(result, fact) for fact in MISSION_FACTS})
    return replace(row, **plain_figures(game, record))


def _studied(row: R, record: Record) -> R:
    # It loads the coach, which a game's first frame does not wait for.
    from xtmines.modes.campaign.review.crossing import proofs_of

    guesses, proved = proofs_of(record, time_check())
    return replace(row, guesses=guesses, proved=proved)


class CampaignScoring(Scoring[Campaign]):
    """Each edition has its tables and its career, and each game of the day one attempt."""

    careers = tuple(section(edition.career) for edition in EDITIONS)
    stays_saved = True

    def row(self, game: Campaign, record: Record, signature: Signature) -> ScoreRow | None:
        if not game.score:
            return None
        table = table_of(game, is_bot=record.notes.get("player") == "bot")
        row = _row(table, game, record, signature)
        return (
            replace(StarredRow(*astuple(row)), stars=game.rules.stars) if game.rules.stars else row
        )

    def studied(self, row: Row, record: Record) -> Row:
        return _studied(row, record)

    def check(self, setup: Setup) -> None:
        rules = edition_of(setup)
        if not rules.scores_from_any_rank and setup.options != campaign_setup(rules=rules).options:
            raise Problem(f"its options are not those of a whole {rules.noun}")
        if not (day := daily.day_of(setup)):
            return
        table = daily.table_of(setup)
        due = daily.setup_of(day, table)
        if setup.seed != due.seed:
            raise Problem(f"its seed is not that of {day}")
        if table == MISSION and setup.options.get("rank") != due.options["rank"]:
            raise Problem(f"its rank is not that of {day}")
        if setup != due:
            what = "mission" if table == MISSION else "daily campaign"
            raise Problem(f"its options are not those of a {what}")

    def summary(self, game: Campaign, record: Record) -> list[str]:
        rank, points = game.start_rank, counted(game.score, "point")
        phrases = [str(game.ending), f"{rank.name} to {_last_rank(game)}", points, game.rules.tag]
        phrases.append(_stars(game))
        if game.is_single:
            rank = game.level.rank
            how = "crossed" if game.tallies else str(game.ending)
            phrases = [rank.battle or rank.name, how, points]
        if daily.day_of(game.setup):
            phrases.append(daily.table_of(game.setup))
        return list(filter(None, phrases))

    def facts(self, game: Campaign, record: Record) -> dict[str, object]:
        day = daily.day_of(game.setup)
        facts = super().facts(game, record) | {
            "edition": game.rules.name,
            "day": day or None,
            "of_the_day": daily.table_of(game.setup) if day else None,
            "start_rank": game.start_rank.name,
            "rank": game.rank_name,
            "score": game.score,
            "crossings": len(game.tallies),
            "deaths": len(game.deaths),
        }
        if game.rules.stars:
            facts["stars"] = game.rules.stars
        if game.rules.has_choices:
            facts["road"] = [_facts_of(level) for level in game.road]
        return facts

    def progress(self, game: Campaign, record: Record) -> Progress:
        title, detail = game.rules.run_title, f"{game.rank_reached}, {counted(game.score, 'point')}"
        title = ", ".join(filter(None, (title, _stars(game))))
        if game.is_single:
            title, rank = "One field", game.level.rank
            detail = f"{rank.battle or rank.name}, {counted(game.level.steps, 'step')}"
        if day := daily.day_of(game.setup):
            title = f"{daily.table_of(game.setup).title()} of {day}"
            title += ", second attempt" * self.is_second_attempt(record)
        has_score = game.score > 0 and not game.setup.is_practice
        icon = "icon/calendar" if _counts_as_mission(game.setup) else "man/grunt/down-0"
        return Progress(title, detail, has_score, icon)

    def note_progress(self, game: Campaign) -> None:
        if game.tallies:
            note_promotion(game)

    def close_attempt(self, record: Record) -> None:
        if day := _day_attempted(record.setup):
            daily.note_attempt(day, game_id(record), daily.table_of(record.setup), is_finished=True)

    def attempt_is_open(self, record: Record) -> bool:
        day = _day_attempted(record.setup)
        if not day or self.is_second_attempt(record):
            return False
        return not daily.is_spent(day, daily.table_of(record.setup))

    def is_second_attempt(self, record: Record) -> bool:
        return not record.setup.is_practice and daily.is_forestalled(record)

    def career_of(self, game: Campaign) -> Section[CampaignCareer]:
        return section(game.rules.career)

    def count(self, career: CampaignCareer, game: Campaign, record: Record) -> None:
        if _counts_as_mission(game.setup):
            if self.is_second_attempt(record):
                return
            missions.note_results(missions.result_of(game))
        career.count(game)

    def plan_restore(self, incoming: Incoming) -> Iterable[Step]:
        return restoring.plan_restore(incoming)


def _stars(game: Campaign) -> str:
    return counted(game.rules.stars, "star") if game.rules.stars else ""


def _facts_of(level: Level) -> dict[str, object]:
    battle, tally = level.battle, level.tally
    dropped = level.promotion.dropped if level.promotion else None
    return {
        "rank": level.rank.name,
        "battle": battle and battle.name,
        "hard": bool(battle and battle.is_hard),
        "taken": level.taken or None,
        "dropped": dropped and dropped.name,
        "used": level.used,
        "deaths": level.deaths,
        "all_proved": tally and tally.is_all_proved,
        "points": tally and tally.points,
    }


def _day_attempted(setup: Setup) -> str:
    return "" if setup.is_practice else daily.day_of(setup)


def _counts_as_mission(setup: Setup) -> bool:
    return bool(mission_day(setup)) and not setup.is_practice


SCORING = CampaignScoring()
