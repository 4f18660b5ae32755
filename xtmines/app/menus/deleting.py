"""Deleting replays, which only the player does, and only after saying so twice."""

from collections.abc import Callable, Sequence
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.text import counted, plain
from xtmines.store.records.names import id_in
from xtmines.store.records.replays import KeptGame, delete_replays
from xtmines.store.records.saves import Save, saved_games, saved_ids
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.play.continuing import put_away_saved, resumed
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button

_LONGEST_SUMMARY = 120
_WHAT_STAYS = "This cannot be undone. Scores, your career and Sweep's chart stay."


def ask_to_delete(
    services: Services, games: Sequence[KeptGame], what: str, done: Callable[[], object]
) -> None:
    """`what` names one of them, such as "practice replay"."""
    text = f"{counted(len(games), what)} will be deleted."
    if len(games) == 1:
        (kept,) = games
        text = plain(f"{kept.game.title()}, {kept.date}: {kept.summary}.", _LONGEST_SUMMARY)
    answers = [
        Button("Keep", nothing, is_primary=True),
        Button("Delete", partial(_delete, services, games, done), name="really delete"),
    ]
    title = "Delete this replay?" if len(games) == 1 else "Delete these replays?"
    services.stack.push(Question(title, f"{text}\n{_WHAT_STAYS}", answers))


def _delete(services: Services, games: Sequence[KeptGame], done: Callable[[], object]) -> None:
    """The save of an ended game goes first, or it would bring the replay back."""
    ids = {kept.id for kept in games}
    for path in saved_games("*"):
        try:
            if id_in(path.name) in ids:
                put_away_saved(services, *resumed(Save.open(path)))
        except Problem as problem:
            services.notices.add(f"A replay was not deleted: {problem}")

    def delete() -> None:
        still_saved = saved_ids()
        delete_replays(kept for kept in games if kept.id not in still_saved)

    services.worker.submit(delete, must_finish=True)
    done()
