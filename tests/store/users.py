"""Work done under other real user ids, which takes root."""

import grp
import os
import pickle
import traceback

import pytest

IS_ROOT = os.geteuid() == 0
GROUP, OTHER_GROUP = [group for group in grp.getgrall() if group.gr_gid][:2]
OWN_GROUP = grp.getgrgid(os.getgid()).gr_name
#: User ids with no account, so that each one's login is its number.
ANN, BOB, CY = 61001, 61002, 61003
_UMASKS = {ANN: 0o077, BOB: 0o022, CY: 0o002}

needs_root = pytest.mark.skipif(not IS_ROOT, reason="needs root, to take other user ids")


class Machine:
    """A folder that every user can reach, with a home for each."""

    def __init__(self, path):
        self.path = path

    def home(self, user):
        home = self.path / str(user)
        home.mkdir(0o700, exist_ok=True)
        os.chown(home, user, user)
        return home

    def spawn(self, user, work, *, is_member=True):
        """Gives the child's process id, and the pipe on which its answer comes."""
        home, (ours, theirs) = self.home(user), os.pipe()
        if child := os.fork():
            os.close(theirs)
            return child, ours
        try:
            for kind in ("CONFIG", "DATA", "STATE"):
                os.environ[f"XDG_{kind}_HOME"] = str(home / kind.lower())
            os.umask(_UMASKS[user])
            os.setgroups([GROUP.gr_gid] if is_member else [])
            os.setgid(user)
            os.setuid(user)
            try:
                answer = work()
            except Exception as error:
                error.add_note(traceback.format_exc(-3))
                answer = error
            with os.fdopen(theirs, "wb") as pipe:
                pickle.dump(answer, pipe)
        finally:
            os._exit(0)

    def run(self, user, work, **options):
        """Gives what `work` gives, or raises what it raises."""
        child, answers = self.spawn(user, work, **options)
        with os.fdopen(answers, "rb") as pipe:
            answer = pickle.load(pipe)
        os.waitpid(child, 0)
        if isinstance(answer, Exception):
            raise answer
        return answer
