"""The licences of all that a site carries, taken from the packages themselves."""

from importlib.metadata import version
from pathlib import PurePosixPath

from xtmines import __version__
from xtmines.app.site.library import PURE_PACKAGES, Files, installed_files
from xtmines.app.site.runtime import MSGSPEC_VERSION, PYODIDE_VERSION
from xtmines.core.errors import Problem
from xtmines.core.resources import DATA


def licences(msgspec_wheel: Files) -> bytes:
    texts = {f"xtmines {__version__}": _installed("xtmines")}
    texts |= {f"{name} {version(name)}": _installed(name) for name in PURE_PACKAGES}
    texts[f"msgspec {MSGSPEC_VERSION}"] = _among(msgspec_wheel)
    notice = (DATA / "site" / "build" / "runtime-notice.txt").read_text(encoding="utf-8")
    texts[f"Pyodide {PYODIDE_VERSION}"] = notice.replace("VERSION", PYODIDE_VERSION)
    if lacking := [name for name, text in texts.items() if not text]:
        raise Problem(f"the licence of {lacking[0]} is missing: install it again with pip")
    parts = (f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in texts.items())
    # With the mark, a browser reads it as UTF-8 whatever the host says.
    return "\n\n".join(parts).encode("utf-8-sig")


def _installed(package: str) -> str:
    paths = installed_files(package)
    return _among({str(path): path.read_binary() for path in paths if _is_licence(str(path))})


def _among(files: Files) -> str:
    return "\n\n".join(text.decode() for path, text in files.items() if _is_licence(path))


def _is_licence(path: str) -> bool:
    folder, name = path.partition("/")[0], PurePosixPath(path).name.upper()
    return folder.endswith(".dist-info") and name.startswith(("LICEN", "COPYING", "NOTICE"))
