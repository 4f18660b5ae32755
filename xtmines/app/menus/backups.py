"""Making a backup and restoring one, from the settings."""

from functools import partial
from pathlib import Path

from xtmines.store.backup.archive import pack
from xtmines.store.backup.restoring import Restored, restore
from xtmines.store.days import today
from xtmines.store.disk.folders import score_folder
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.play.exporting import save_file
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.services import Services
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import Button

_WHAT_IT_IS = (
    "A backup is one file with your career, streak, scores, saves, replays and friends. Restore it "
    "on another computer or in a browser, and it is merged with what is there."
)


def open_backups(services: Services) -> None:
    answers = [
        Button("Back up", partial(_back_up, services)),
        Button("Restore", partial(_ask_for_one, services)),
        Button("Cancel", nothing),
    ]
    services.stack.push(Question("Backup", _WHAT_IT_IS, answers))


def _back_up(services: Services) -> None:
    def make() -> bytes:
        return pack(score_folder(services.preferences.given_scores))[0]

    save_file(services, "Back up", f"xtmines-{today()}.zip", make)


def _ask_for_one(services: Services) -> None:
    def use(path: Path) -> None:
        restore_from(services, path)
        prompt.close()

    text = "Which backup? Nothing that you have here is lost."
    prompt = FilePrompt(services.desktop, services.sounds, "Restore", text, use)
    services.stack.push(prompt)


def restore_from(services: Services, path: Path) -> None:
    def say(title: str, words: str) -> None:
        services.stack.push(Question(title, words, [Button("OK", nothing)]))

    def tell(restored: Restored) -> None:
        services.preferences.read_again()
        say("Restored", "\n".join([restored.summary, *restored.remarks]))

    def refuse(why: str) -> None:
        say("Not restored", told(why))

    folder = score_folder(services.preferences.given_scores)
    services.worker.submit(partial(restore, path, folder), tell, refuse, must_finish=True)
