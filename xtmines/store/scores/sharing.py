"""Preparing a score folder for a group of Unix users.

The folder is its owner's, so no member can replace the shared file or its lock. Members make their
own files in a sticky folder within it.
"""

import os
import shlex
import shutil
import stat
import subprocess
from contextlib import suppress
from pathlib import Path

from xtmines.core.errors import Problem, explained
from xtmines.core.text import counted, plain, quoted
from xtmines.store.disk.accounts import group_id_of, group_name, own_groups
from xtmines.store.disk.documents import encode
from xtmines.store.disk.files import open_ordinary
from xtmines.store.disk.folders import MACHINE_FOLDER, SHARED_MARK, ScoreFolder, can_share
from xtmines.store.disk.locks import holding
from xtmines.store.scores import shared_file, version_1
from xtmines.store.scores.index import with_index
from xtmines.store.scores.shared_file import LOCK_NAME
from xtmines.store.scores.sources import MOVED, PLAYERS, SUFFIX
from xtmines.store.scores.tables import Tables, row_of_record
from xtmines.store.scores.writing import Mark, read_mark

DEFAULT_GROUP = "xtmines"

_FOLDER_MODE = 0o755
_PLAYERS_MODE = 0o1775
# Whoever can open the lock can hold it, so outsiders may not even read it.
_FILE_MODES = {LOCK_NAME: 0o660, shared_file.NAME: 0o664}
_OURS = {SHARED_MARK, PLAYERS, *_FILE_MODES, *version_1.ALL_FILES}
_LONGEST_COMPLAINT = 200


def set_up(path: Path | None, group: str | None) -> str:
    """Make or mend the folder, keeping its scores. Gives what to tell its owner."""
    if not can_share():
        raise Problem("a shared table needs Unix groups; name a common folder with --scores")
    path = (path or MACHINE_FOLDER).absolute()
    with explained("set up", path):
        present = _present_group(path)
        group = group or present or DEFAULT_GROUP
        _check_rights(path, group)
        _check_contents(path)
        _check_reach(path, group)
        group_id = group_id_of(group)
        moved = _prepare(path, _add_group(group) if group_id is None else group_id)
        # Last, so that a folder with this mark has all the rest.
        _make_file(path / SHARED_MARK, path.stat(), 0o644, encode(Mark(group)))
    folder = ScoreFolder.at(path)
    # Under sudo a cache could be left as root's among the player's files.
    with_index(lambda index: shared_file.mend(Tables(index, folder, None)), is_kept=False)
    return _advice(path, group, moved)


def _present_group(path: Path) -> str:
    """The mark's, or the folder's own where the mark is damaged or its group was renamed."""
    marked = read_mark(path).group
    with suppress(OSError):
        if ScoreFolder.at(path).is_shared or (path / PLAYERS).is_dir():
            present = group_name(path.stat().st_gid)
            return marked if group_id_of(marked) is not None else present
    return marked


def _check_rights(path: Path, group: str) -> None:
    if os.geteuid() == 0:
        return
    nearest = next(folder for folder in (path, *path.parents) if os.path.lexists(folder))
    if nearest == path and path.stat().st_uid != os.geteuid():
        cause = f"{path} is not yours"
    elif not os.access(nearest, os.W_OK):
        cause = f"you cannot write in {nearest}"
    elif group_id_of(group) not in own_groups():
        cause = f"you are not in the group {quoted(group)}"
    else:
        return
    groups = ", ".join(sorted(map(group_name, own_groups())))
    raise Problem(
        f"{cause}. Use sudo, or set up a folder of your own (--scores DIR) "
        f"for a group that you are in (--group NAME): {groups}"
    )


def _check_contents(path: Path) -> None:
    """A slip such as `--scores /tmp` must not change the rights of a folder with other uses."""
    if not path.exists() or all(map(_is_ours, path.iterdir())):
        return
    status = path.stat()
    is_fit = status.st_uid == os.geteuid() or ScoreFolder.at(path).is_shared
    if not is_fit or stat.S_IMODE(status.st_mode) != _FOLDER_MODE:
        raise Problem(f"{path} holds other files; give the scores a folder of their own")


def _is_ours(path: Path) -> bool:
    name = path.name
    return name in _OURS or name.endswith((SUFFIX, ".draft")) or name.startswith(version_1.KEPT)


def _check_reach(path: Path, group: str) -> None:
    for folder in dict.fromkeys((*path.parents, *path.resolve().parents)):
        with suppress(FileNotFoundError):
            status = folder.stat()
            is_groups = status.st_gid == group_id_of(group)
            if not status.st_mode & (stat.S_IXGRP if is_groups else stat.S_IXOTH):
                raise Problem(
                    f"members of {quoted(group)} could not reach {path}, "
                    f"since {folder} is closed to them; choose a folder outside it"
                )


def _prepare(path: Path, group_id: int) -> int:
    """Gives the number of entries that were moved over."""
    for folder in reversed(path.parents):
        if not folder.exists():
            folder.mkdir()
            folder.chmod(_FOLDER_MODE)
    path.mkdir(exist_ok=True)
    # A folder in use keeps its owner, whose word some of its files are.
    os.chown(path, -1 if any(path.iterdir()) else os.geteuid(), group_id)
    owner = path.stat()
    for name, mode in _FILE_MODES.items():
        _make_file(path / name, owner, mode)
    moved = 0
    if any(os.path.lexists(path / name) for name in version_1.ALL_FILES):
        with holding(path / LOCK_NAME):
            moved = version_1.move_over(ScoreFolder.at(path), row_of_record)
    path.chmod(_FOLDER_MODE)
    for file in path.glob(f"{MOVED}*{SUFFIX}"):
        status = file.lstat()
        if status.st_uid == os.geteuid() and status.st_mode == stat.S_IFREG | 0o644:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
    if (path / PLAYERS).is_symlink() or (path / PLAYERS).is_file():
        (path / PLAYERS).unlink()
    (path / PLAYERS).mkdir(exist_ok=True)
    descriptor = os.open(path / PLAYERS, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        _hand_to(descriptor, owner, _PLAYERS_MODE)
    finally:
        os.close(descriptor)
    return moved


def _make_file(path: Path, owner: os.stat_result, mode: int, content: bytes = b"") -> None:
    with suppress(FileNotFoundError):
        status = path.lstat()
        # A link, or a player's file from when the folder was open to all, must not be taken over.
        is_others = status.st_uid not in (owner.st_uid, os.geteuid())
        if is_others or not stat.S_ISREG(status.st_mode) or status.st_nlink > 1:
            path.unlink()
    with open(path, "ab", opener=open_ordinary) as file:
        _hand_to(file.fileno(), owner, mode)
        if content:
            file.truncate(0)
            file.write(content)


def _hand_to(descriptor: int, owner: os.stat_result, mode: int) -> None:
    os.fchown(descriptor, owner.st_uid, owner.st_gid)
    os.fchmod(descriptor, mode)


def _add_group(name: str) -> int:
    # Not every root shell has the administrator's folders on its path.
    search_path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    program = shutil.which("groupadd", path=search_path)
    complaint = "there is no groupadd here"
    if program:
        command = [program, "--system", "--", name]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        complaint = plain(done.stderr, _LONGEST_COMPLAINT) or "groupadd did not make it"
    group_id = group_id_of(name)
    if group_id is None:
        raise Problem(f"cannot make the group {quoted(name)}: {complaint}")
    return group_id


def _advice(path: Path, group: str, moved: int) -> str:
    lines = [f"The shared tables are ready in {path}, for the group {group}."]
    if moved:
        lines.append(f"{counted(moved, 'earlier entry', 'earlier entries')} moved over.")
    lines += [
        "Everyone in that group can place. To add a player, who must then log in again:",
        f"    sudo usermod -aG {shlex.quote(group)} LOGIN",
    ]
    if path != MACHINE_FOLDER:
        lines += [
            "This is not the usual folder, so each player also needs:",
            f"    export XTMINES_SCORES={shlex.quote(str(path))}",
        ]
    return "\n".join(lines)
