"""`xtmines site`: the game as a static web site."""

import argparse
from pathlib import Path

from platformdirs import user_cache_path

from xtmines.app.site import runtime
from xtmines.app.site.building import build
from xtmines.app.site.folder import check_folder, write_site
from xtmines.core.errors import Problem, reason
from xtmines.terminal.streams import complain


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Write the game as a static web site, which any web host can serve. "
        "It gets Pyodide with npm, and msgspec for Pyodide with pip."
    )
    parser.add_argument(
        "folder", metavar="FOLDER", type=Path, help="a new or empty folder, or an earlier site"
    )
    parser.add_argument(
        "--runtime",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help=f"use this copy of {runtime.PYODIDE.name}, or of the wheel of msgspec "
        f"{runtime.MSGSPEC_VERSION} for Pyodide; give it twice to need no network",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    check_folder(args.folder)
    try:
        site = build(args.runtime, user_cache_path("xtmines", appauthor=False) / "site")
    except OSError as error:
        raise Problem(f"cannot build the site: {reason(error)}") from None
    write_site(site.files, args.folder)
    if site.why_slow:
        complain(f"{site.why_slow}, so the site has no bytecode and will start more slowly")
    print(f"Wrote the site to {args.folder}.")
    return 0
