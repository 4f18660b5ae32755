"""The manual's examples are what the commands print, and all that it points to exists."""

import re
from pathlib import Path

import pytest

from tests.app.running import ROOT, run

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link that stays within the project."""
    for target in re.findall(r"\]\((?!https?:)([^)]*)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def test_the_console_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "docs/reference/scripting.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ (\w+) (.*)\n((?:(?!\$ |```).*\n)*)", manual, re.MULTILINE)
    assert examples
    for program, words, printed in examples:
        if program == "cat":
            Path(words).write_text(printed)
        else:
            assert run(*words.split()) == (0, printed, "")


@each_page
def test_every_link_and_anchor_resolves(page):
    for file, anchor in links(page):
        assert file.is_file(), file
        assert not anchor or anchor in anchors(file), (file, anchor)


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}
    shown = {file for page in PAGES for file, _ in links(page)}
    assert set((ROOT / "docs/pictures").iterdir()) <= shown


def test_every_path_on_the_architecture_page_exists():
    """A path may start at any folder. One with capitals stands for a file that is yet to come."""
    paths = re.findall(r"`([a-z_./0-9]+(?:/|\.py|\.toml))`", prose(ROOT / "docs/architecture.md"))
    tops = ("xtmines", "scripts", "tests", "data", "docs")
    files = [*ROOT.iterdir(), *(file for top in tops for file in (ROOT / top).rglob("*"))]
    known = tuple(file.as_posix() + "/" * file.is_dir() for file in files)
    assert len(paths) > 50
    assert [path for path in paths if not any(file.endswith(f"/{path}") for file in known)] == []


def test_every_page_that_the_code_names_exists():
    patterns = ("xtmines/**/*.py", "scripts/**/*.py", "data/**/*.toml", "data/web/*.js")
    files = [file for pattern in patterns for file in ROOT.glob(pattern)]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    named = set(re.findall(r"docs/[\w/-]+\.md", text))
    assert named
    assert {name for name in named if not (ROOT / name).is_file()} == set()
