"""`python -m driver.host SOCKET ARGUMENTS...`: the real game, which also answers questions.

A question is a pickled function of the `App`. It is called on the window's thread, once all input
so far is handled. With `-` for SOCKET it uses standard input and output.
"""

import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from driver import native
from driver.pipes import Line, PipeLine
from xtmines.app import launch
from xtmines.app.cli.main import main
from xtmines.app.loop import App


def _answer(app: App, line: Line, question: Callable[[App], object]) -> None:
    if sys.platform == "linux":
        native.handle_all_input(app)
    app.display.changed()
    try:
        line.send((True, question(app)))
    except Exception:
        line.send((False, traceback.format_exc()))


def _listen(app: App, line: Line) -> None:
    with suppress(EOFError, OSError):
        while True:
            try:
                app.post(partial(_answer, app, line, line.recv()))
            except (AttributeError, ImportError):  # A function that the game cannot import.
                line.send((False, traceback.format_exc()))
    app.post(app.stack.quit)  # Whoever was driving is gone.


def _open_and_listen(open_app: Any, *arguments: Any) -> Any:
    app = open_app(*arguments)
    is_piped = sys.argv[1] == "-"
    # A buffered standard input that a thread still reads would abort Python as it ends.
    line = PipeLine(open(0, "rb"), sys.stdout.buffer) if is_piped else Connection(int(sys.argv[1]))  # noqa: SIM115
    threading.Thread(target=_listen, args=(app, line), daemon=True).start()
    return app


if __name__ == "__main__":
    launch.open_app = partial(_open_and_listen, launch.open_app)
    sys.exit(main(sys.argv[2:]))
