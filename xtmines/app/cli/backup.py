"""`xtmines backup` and `xtmines restore`."""

import argparse
from pathlib import Path

from xtmines.core.text import counted, plain
from xtmines.store.backup.archive import write_backup
from xtmines.store.backup.restoring import restore
from xtmines.store.disk.folders import score_folder

_LONGEST_LINE = 500


def declare_backup(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Write your career, streak, scores, saves, replays and settings into one zip file."
    )
    parser.add_argument("file", type=_zip_path, metavar="FILE", help="the zip to write")
    parser.set_defaults(run=_back_up)


def declare_restore(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Merge a backup into your files. Nothing newer is lost, and twice is the same as once."
    )
    parser.add_argument("file", type=_zip_path, metavar="FILE", help="a zip that backup wrote")
    parser.set_defaults(run=_restore)


def _zip_path(text: str) -> Path:
    """Whoever pipes a backup somewhere must not be left thinking that they have one."""
    if text in ("", "-"):
        raise argparse.ArgumentTypeError("a backup is a file; name one, such as my-games.zip")
    return Path(text)


def _back_up(args: argparse.Namespace) -> int:
    count = write_backup(args.file, score_folder())
    print(plain(f"Wrote {counted(count, 'file')} into {args.file}.", _LONGEST_LINE))
    return 0


def _restore(args: argparse.Namespace) -> int:
    restored = restore(args.file, score_folder())
    for line in (restored.summary, *restored.remarks):
        print(plain(line, _LONGEST_LINE))
    return 0
