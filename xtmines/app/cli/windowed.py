"""Opening the window for a command, whose arguments have been checked by then."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from xtmines.app import launch
from xtmines.core.text import plain_name
from xtmines.store.scores.rows import LONGEST_NAME
from xtmines.ui.services import Opening


def open_window(opening: Opening | None) -> int:
    """With no opening, on the title screen."""
    opening = opening or Opening(launch.welcome)
    name = plain_name(opening.name or "", LONGEST_NAME)
    with _closing_when_terminated():
        launch.run(opening._replace(name=name))
    return 0


class _Terminated(BaseException):
    """Unwinds the program on a signal to end, so that its clean-up runs."""


@contextmanager
def _closing_when_terminated() -> Iterator[None]:
    """Logging out sends SIGTERM. Leave as Quit does, with every file written, and then obey it."""

    def unwind(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A second one ends the program at once.
        raise _Terminated

    before = signal.signal(signal.SIGTERM, unwind)
    try:
        yield
    except _Terminated:
        signal.raise_signal(signal.SIGTERM)
    finally:
        signal.signal(signal.SIGTERM, before)
