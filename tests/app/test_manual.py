"""The examples in docs/commands.md are what the commands print."""

import re
from pathlib import Path

from tests.app.running import ROOT, run


def test_the_console_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ (\w+) (.*)\n((?:(?!\$ |```).*\n)*)", manual, re.MULTILINE)
    assert examples
    for program, words, printed in examples:
        if program == "cat":
            Path(words).write_text(printed)
        else:
            assert run(*words.split()) == (0, printed, "")
