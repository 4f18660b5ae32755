"""The man page and the reference pages, which are generated from the code."""

import re

import pytest
from reference.commands import help_of
from reference.pages import pages

from xtmines.app.cli.commands import COMMANDS


def test_the_committed_pages_are_fresh():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert not stale, "run: PYTHONPATH=scripts .venv/bin/python -m reference"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_argument_in_the_usage_is_explained(name):
    command = help_of(name)
    in_usage = re.findall(r"\w[\w,-]*", command.usage)[2:]
    explained = {word.strip("-,") for typed in command.arguments for word in typed.split()}
    assert set(in_usage) <= explained
    assert command.description.endswith(".")
