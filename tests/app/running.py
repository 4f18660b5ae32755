"""Running the command line, in this process or in one of its own."""

import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from xtmines.app.cli.main import main

ROOT = Path(__file__).parents[2]
XTMINES = [sys.executable, "-m", "xtmines"]


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*words, stdin=b""):
    out, err = io.StringIO(), io.StringIO()
    typed = io.TextIOWrapper(io.BytesIO(stdin))
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", typed):
        status = main([str(word) for word in words])
    return Result(status, out.getvalue(), err.getvalue())


def complaint(*words):
    """The one line that a wrong argument or file gets."""
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert err.startswith("xtmines: ")
    assert err.removesuffix("\n").isprintable()
    return err


def spawn(*words, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*XTMINES, *map(str, words)], cwd=ROOT, **pipes | options)
