"""Which modules come before the title. The rest are fetched when imported, so a miss only waits."""

import re
from collections.abc import Iterator

from xtmines.app.site.library import Files, modules_in

#: What the worker, Python's start and C code import, where no source shows it.
_ROOTS = re.compile(
    r"xtmines\.(app\.browser|platform\.browser\..*)|_?pyodide(\.(?!console|http).*)?|_sysconfigdata.*"
    r"|encodings\.(aliases|ascii|cp437|latin_1|utf_8|utf_8_sig)|_strptime|_py_warnings|copyreg"
    r"|decimal|uuid|datetime|msgspec\._utils|linecache|sysconfig|webbrowser|zipimport"
)
#: No browser plays a duel, though it may show the replay of one.
_SELDOM = re.compile(r"chardet|xtmines\.modes\.duel\.(net|screens\.lobby)")
#: Python 3.11 cannot parse the newer library, so imports are found by their look.
_IMPORT = re.compile(
    r"^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*\)|[\w., *]+)", re.MULTILINE
)
_NOT_RUN_ON_IMPORT = re.compile(
    r"^(?:def |class |async def |if __name__|if (?:typing\.)?TYPE_CHECKING).*\n(?:[ \t)#].*\n|\n)*",
    re.MULTILINE,
)


def split(library: Files) -> tuple[Files, Files]:
    """The files to load at once, and those to keep in reserve."""
    paths = dict(modules_in(library))
    needed: set[str] = set()
    waiting = [name for name in paths if _ROOTS.fullmatch(name)]
    while waiting:
        name = waiting.pop()
        if name in paths and name not in needed and not _SELDOM.match(name):
            needed.add(name)
            waiting += [name.rpartition(".")[0], *_imports(paths[name], library[paths[name]])]
    first = {paths[name] for name in needed}
    first |= {p for p in library if not p.endswith(".py") and p.partition("/")[0] in needed}
    return (
        {path: content for path, content in library.items() if path in first},
        {path: content for path, content in library.items() if path not in first},
    )


def _imports(path: str, source: bytes) -> Iterator[str]:
    """Of the game, all of them. Of a library, those that run when it is imported."""
    text = source.decode(errors="replace").replace("\r\n", "\n")
    if not path.startswith("xtmines/"):
        text = _NOT_RUN_ON_IMPORT.sub("", text)
    for dots, module, names in _IMPORT.findall(text):
        package = path.split("/")[: -len(dots)] if dots else []
        parent = [*package, *filter(None, [module])]
        yield ".".join(parent)
        for name in re.findall(r"[\w.]+", re.sub(r"\bas +\w+", "", names)):
            yield ".".join([*parent, name])
