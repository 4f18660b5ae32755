"""Run a command, and turn every way it can end into an exit status and at most one line."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from xtmines.app.cli.commands import completion_parser, parse_arguments
from xtmines.core.errors import Problem, reason
from xtmines.terminal.streams import OutputLost, complain, guarded_streams

DONE = 0
FAILED = 1
WRONG_INPUT = 2
INTERRUPTED = 130
#: New objects between two collections. At Python's 700, what loads is scanned again and again.
_COLLECT_AFTER = 5000


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(_COLLECT_AFTER)
    with guarded_streams():
        try:
            status = _run(sys.argv[1:] if argv is None else argv)
            sys.stdout.flush()
        except (Exception, KeyboardInterrupt) as error:
            status = _report(error)
            with suppress(OutputLost, KeyboardInterrupt):
                sys.stdout.flush()
    return status


def _run(argv: Sequence[str]) -> int:
    if "_ARGCOMPLETE" in os.environ:
        from xtmines.app.cli.completion import answer_shell

        answer_shell(completion_parser(os.environ["COMP_LINE"].split()[1:]))
    try:
        args = parse_arguments(argv)
    except SystemExit:  # argparse has answered --help or --version.
        return DONE
    outcome = args.run(args) if args.run else None
    if isinstance(outcome, int):
        return outcome
    # Only here, so that text commands load no screen.
    from xtmines.app.cli.windowed import open_window

    return open_window(outcome)


def _report(error: Exception | KeyboardInterrupt) -> int:
    match error:
        case KeyboardInterrupt():
            return INTERRUPTED
        case OutputLost(cause=BrokenPipeError()):
            return DONE  # The reader has all it wants, as with `xtmines deal | head`.
        case OutputLost():
            complain(f"cannot write the output: {reason(error.cause)}")
            return FAILED
        case Problem():
            complain(str(error))
            return WRONG_INPUT
    from xtmines.app.cli.crash import log_crash

    complain(log_crash(error))
    return FAILED
