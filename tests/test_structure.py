"""The shape that docs/architecture.md promises."""

import ast
import importlib
import pkgutil
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import xtmines.ui
from xtmines.ui.screen import Screen

SOURCES = sorted(Path(xtmines.__file__).parent.rglob("*.py"))
SCRIPTS = sorted((Path(__file__).parents[1] / "scripts").rglob("*.py"))


@pytest.fixture(scope="module")
def imports():
    """What each module imports, inside functions and for types too."""
    graph = grimp.build_graph("xtmines", cache_dir=None)
    return {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}


@pytest.fixture(scope="module")
def trees():
    return {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES}


@pytest.fixture(scope="module")
def classes(trees):
    nodes = ((path, node) for path, tree in trees.items() for node in ast.walk(tree))
    return [(path, node) for path, node in nodes if isinstance(node, ast.ClassDef)]


def descendants(kind):
    return [found for child in kind.__subclasses__() for found in (child, *descendants(child))]


def test_no_files_import_each_other_in_a_circle(imports):
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_only_the_launch_knows_of_the_app(imports):
    importers = {name for name, imported in imports.items() if "xtmines.ui.app" in imported}
    assert importers == {"xtmines.ui.launch"}


def test_a_screen_is_made_of_three_classes_at_most_and_has_no_diamond():
    for module in pkgutil.walk_packages(xtmines.ui.__path__, "xtmines.ui."):
        importlib.import_module(module.name)
    screens = descendants(Screen)
    assert len(screens) > 20
    assert [s for s in screens if len(s.__mro__) - 1 > 3 or len(s.__bases__) > 1] == []


def test_every_class_opens_with_a_sentence_on_what_it_is_for(classes):
    openings = {
        f"{path.name} {node.name}": (ast.get_docstring(node) or "").partition("\n")[0]
        for path, node in classes
    }
    assert [name for name, line in openings.items() if "." not in line] == []


def test_no_module_is_named_in_a_string():
    """A name that is imported by its text escapes mypy and the check of the layers."""
    loaders = ("import_module(", "__import__(", "resolve_name(")
    texts = {path: path.read_text(encoding="utf-8") for path in [*SOURCES, *SCRIPTS]}
    assert [name for name, text in texts.items() if any(map(text.__contains__, loaders))] == []
