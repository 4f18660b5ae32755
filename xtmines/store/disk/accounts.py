"""The machine's users and groups. Not every system has the modules that know them."""

import os
from contextlib import suppress


def login_of(user_id: int) -> str:
    """A user with no account goes by their number."""
    with suppress(ImportError, KeyError):
        import pwd

        return pwd.getpwuid(user_id).pw_name
    return str(user_id)


def is_login(name: str) -> bool:
    """Whether someone on this machine can go by that name."""
    with suppress(ImportError, KeyError, ValueError):
        import pwd

        return name.isdigit() or bool(pwd.getpwnam(name))
    return False


def group_name(group_id: int) -> str:
    with suppress(ImportError, KeyError):
        import grp

        return grp.getgrgid(group_id).gr_name
    return str(group_id)


def group_id_of(name: str) -> int | None:
    with suppress(ImportError, KeyError, ValueError):
        import grp

        return grp.getgrnam(name).gr_gid
    return None


def own_groups() -> set[int]:
    return {os.getegid(), *os.getgroups()}


def is_mine(status: os.stat_result) -> bool:
    return not hasattr(os, "geteuid") or status.st_uid == os.geteuid()
