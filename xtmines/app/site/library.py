"""All the Python that the site carries, as files by their paths in one library folder."""

import io
import re
from collections.abc import Iterator, Mapping
from importlib.metadata import PackageNotFoundError, PackagePath, files
from pathlib import Path
from zipfile import ZipFile

import xtmines
from xtmines.core.errors import Problem
from xtmines.core.resources import DATA

Files = dict[str, bytes]

#: The dependencies that the browser needs, besides msgspec. Each runs as pure Python.
PURE_PACKAGES = ("chardet", "platformdirs", "tomlkit")
#: These parts of the game need a desktop, a shell or a network.
_NOT_IN_A_BROWSER = re.compile(
    r"(data|app/cli|app/site|terminal|platform/desktop|modes/\w+/(commands|dealing))[/.]|__main__"
)
#: The page fetches its sounds itself.
_DATA_OF_OTHERS = ("desktop", "site", "sounds", "web")
_NOT_NEEDED = (".pyc", ".pyi", ".pyd", ".so", ".typed", ".yaml")


def game_files() -> Files:
    code = files_under(Path(xtmines.__file__).parent, "*.py")
    data = files_under(DATA, "*")
    return {
        **{f"xtmines/{n}": text for n, text in code.items() if not _NOT_IN_A_BROWSER.match(n)},
        **{f"xtmines/data/{n}": d for n, d in data.items() if not n.startswith(_DATA_OF_OTHERS)},
    }


def files_under(folder: Path, pattern: str) -> Files:
    """But for hidden ones, which editors and file managers leave."""
    paths = (path for path in sorted(folder.rglob(pattern)) if not path.name.startswith("."))
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def installed_files(package: str) -> list[PackagePath]:
    try:
        paths = files(package)
    except PackageNotFoundError:
        paths = None
    if not paths:
        raise Problem(f"the files of {package} are missing: install it with pip")
    return paths


def package_files(package: str) -> Files:
    return {
        path.as_posix(): path.read_binary()
        for path in installed_files(package)
        if path.parts[0] == package and path.suffix not in _NOT_NEEDED
    }


def unzipped(archive: bytes) -> Files:
    with ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def modules_in(library: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """Each module's name, and its file."""
    for path in library:
        if path.endswith(".py"):
            yield path.removesuffix(".py").removesuffix("/__init__").replace("/", "."), path
