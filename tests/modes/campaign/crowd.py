"""Other players' missions, played by the bot with a human's pauses and slips."""

import random
from dataclasses import replace

from tests.store.playing import enter, entry, play
from xtmines.core.match import start
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.files import friends
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_rank, mission_setup
from xtmines.modes.campaign.scoring import SCORING
from xtmines.store.disk.folders import score_folder
from xtmines.store.scores.entries import Entry, pack
from xtmines.store.scores.writing import append


def careful_mission(day, pace=400, waits=None, seed=None):
    """`waits` has the milliseconds to wait before a move, by its number. A `seed` draws some."""
    match, dice = start(Campaign, mission_setup(day)), random.Random(seed)
    game = match.game
    while not game.ending:
        for move in next_moves(game.situation(), game.field.man, game.grenades):
            wait = (waits or {}).get(len(match.record.entries), pace)
            if seed is not None and dice.random() < 0.03:
                wait = dice.randrange(2000, 14000)
            if not game.ending:
                play(match, *move, after=wait)
    return match


def enter_played(match, name, login, ended="2026-12-21T09:00:00Z"):
    """As another player of this machine, and still to be checked."""
    notes = {**match.record.notes, "name": name, "login": login, "ended": ended}
    record = replace(match.record, notes=notes)
    row = SCORING.row_of(match.game, record)
    append(score_folder(), [Entry(row, pack(str(record)))])
    return row


def mission_entry(day, score, name, login=None, **facts):
    rank = mission_rank(day).name
    usual = {"table": "mission", "day": day, "medal": "silver" * bool(score), "steps": 50}
    usual |= {"start_rank": rank, "rank": rank, "milliseconds": 90_000, "guesses": 0, "proved": 0}
    return entry(score, **usual | {"name": name, "login": login or name.lower()} | facts)


def enter_claimed(day, score, name, login=None, **facts):
    """A row with no moves behind it, taken as checked."""
    enter(score_folder(), row := mission_entry(day, score, name, login, **facts))
    return row


def befriend(day, score, name, **facts):
    """A friend's row with no moves behind it."""
    key = name.encode().hex()[:12]
    row = mission_entry(day, score, name, f"friend:{key}", id=friends.row_id(key, day), **facts)
    assert friends.keep_result(row, "")
    return row
