"""The shape that docs/architecture.md promises."""

import importlib
import pkgutil
from graphlib import TopologicalSorter

import grimp
import pytest

import xtmines
from xtmines.ui.screen import Screen


@pytest.fixture(scope="module")
def imports():
    """What each module imports, inside functions and for types too."""
    graph = grimp.build_graph("xtmines", cache_dir=None)
    return {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}


def descendants(kind):
    return [found for child in kind.__subclasses__() for found in (child, *descendants(child))]


def test_no_files_import_each_other_in_a_circle(imports):
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_only_the_launch_knows_of_the_app(imports):
    importers = {name for name, imported in imports.items() if "xtmines.app.loop" in imported}
    assert importers == {"xtmines.app.launch"}


def test_a_screen_is_made_of_three_classes_at_most_and_has_no_diamond():
    for module in pkgutil.walk_packages(xtmines.__path__, "xtmines."):
        if module.name.startswith(("xtmines.platform", "xtmines.__main__")):
            continue
        importlib.import_module(module.name)
    screens = descendants(Screen)
    assert len(screens) > 20
    assert [s for s in screens if len(s.__mro__) - 1 > 3 or len(s.__bases__) > 1] == []
