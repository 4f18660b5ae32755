"""What `xtmines COMMAND --help` says, in parts. Argparse has no other public way to ask."""

import os
import re
from typing import NamedTuple
from unittest.mock import patch

from xtmines.app.cli.commands import command_parser

_UNWRAPPED = {"COLUMNS": "10000", "PYTHON_COLORS": "0"}


class CommandHelp(NamedTuple):
    name: str
    usage: str
    description: str
    #: Each argument as it is typed, with a sentence about it.
    arguments: dict[str, str]


def help_of(name: str) -> CommandHelp:
    with patch.dict(os.environ, _UNWRAPPED):
        usage, description, lists = command_parser(name).format_help().split("\n\n", 2)
    arguments = {
        # Before 3.13, Python writes "-s N, --size N".
        re.sub(r"^(-\w) \w+,", r"\1,", typed): f"{text[0].upper()}{text[1:]}."
        for typed, text in re.findall(r"^  (\S.*?)\s{2,}(.+)", lists, re.MULTILINE)
        if typed != "-h, --help"
    }
    usage = usage.removeprefix("usage: ").replace(" [-h]", "")
    return CommandHelp(name, usage, description, arguments)
