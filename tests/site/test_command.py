"""`xtmines site`, and the folder that it writes."""

import ast
import gzip
import sys
from pathlib import Path

import pytest
from driver.hosting import CACHE, hosting

from tests.app.running import ROOT, complaint, run
from xtmines.app.site import runtime
from xtmines.app.site.folder import MARK, write_site
from xtmines.app.site.library import files_under, game_files, modules_in, unzipped
from xtmines.core.errors import Problem

OLD = {"index.html": b"old", "service-worker.js": b"old", "build-aaaaaaaaaaaa/a.js": b"a"}
NEW = {"index.html": b"new", "service-worker.js": b"new", "build-bbbbbbbbbbbb/b.js": b"b"}


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """An empty folder, which is all of the PATH."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder


def contents(folder):
    return {name: data for name, data in files_under(folder, "*").items() if name != MARK}


def test_with_no_node_and_no_network_it_writes_a_site_that_works(visit, tmp_path, monkeypatch):
    given = [word for pin in runtime.PINS for word in ("--runtime", CACHE / pin.name)]
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        status, out, err = run("site", tmp_path / "site", *given)
        assert run("site", tmp_path / "site") == (status, out, err)  # The files were kept.
    assert (status, err.count("\n")) == (0, 1)
    assert "Wrote the site" in out and "Node.js is missing" in err
    with hosting(tmp_path / "site") as host:
        assert "New campaign" in visit(url=host.url).text


def test_it_carries_the_licences_and_no_path_of_this_machine(site_folder):
    licences = (site_folder / "licences.txt").read_text(encoding="utf-8")
    for name in ("xtmines", "chardet", "msgspec", "platformdirs", "tomlkit", "Mozilla", "CPython"):
        assert name in licences
    assert (ROOT / "LICENSE").read_text().strip() in licences
    for name, content in contents(site_folder).items():
        if name.endswith(".bin"):
            content = gzip.decompress(content)
        elif name.endswith(".zip"):
            content = b"".join(unzipped(content).values())
        for path in (ROOT, sys.prefix, site_folder.parents[3]):
            assert f"{path}/".encode() not in content, name


def test_no_screen_imports_what_a_site_leaves_out():
    """A mode's own list names its commands, and the launcher the desktop. No page calls those."""
    files = game_files()
    shipped = dict(modules_in(files))
    others = {"chardet", "msgspec", "platformdirs", "tomlkit", *sys.stdlib_module_names}
    missing = set()
    for name, path in shipped.items():
        if name.endswith((".mode", "app.launch")) or ".duel." in name:
            continue
        for node in ast.walk(ast.parse(files[path])):
            if isinstance(node, ast.ImportFrom | ast.Import):
                module = getattr(node, "module", None) or node.names[0].name
                if module not in shipped and module.partition(".")[0] not in others:
                    missing.add(module)
    # What `OFFERS` keeps a browser from asking for.
    assert missing <= {"filelock", "ms_toollib"}


def test_it_says_what_is_missing_or_wrong(tools, tmp_path):
    folder = tmp_path / "site"
    assert "npm is missing" in complaint("site", folder)
    npm = tools / "npm"
    npm.write_text("#!/bin/sh\necho 'npm error code ENOTFOUND' >&2; exit 1\n")
    npm.chmod(0o755)
    assert "ENOTFOUND" in complaint("site", folder)
    npm.write_text(f"#!/bin/sh\necho other > {runtime.PYODIDE.name}\n")
    assert "wrong hash" in complaint("site", folder)
    assert "by its hash" in complaint("site", folder, "--runtime", npm)
    assert "no such file" in complaint("site", folder, "--runtime", tmp_path / "none.tgz")
    assert "not a directory" in complaint("site", npm)
    assert not folder.exists()


def test_a_folder_that_is_no_site_of_ours_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "no xtmines site" in complaint("site", tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_new_build_replaces_the_old_and_keeps_the_owners_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(OLD, tmp_path)
    (tmp_path / "build-notes").write_bytes(b"mine")
    for _ in range(2):
        write_site(NEW, tmp_path)
        assert contents(tmp_path) == NEW | {"CNAME": b"mine", "build-notes": b"mine"}


def test_a_full_disk_leaves_the_old_site_whole(tmp_path, monkeypatch):
    write_site(OLD, tmp_path)
    write = Path.write_bytes

    def fill_up(path, data):
        if path.name == "b.js":
            raise OSError(28, "No space left on device")
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(Problem, match="no space left"):
        write_site(NEW, tmp_path)
    assert contents(tmp_path) == OLD
