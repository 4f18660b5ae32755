import threading
from queue import Queue

import pytest

from xtmines.core.errors import Problem
from xtmines.platform.desktop.background import BackgroundThread
from xtmines.ui.toolkit.worker import Worker


@pytest.fixture
def rig():
    posted, heard = Queue(), []
    worker = Worker(posted.put, heard.append, BackgroundThread())

    def drain():
        while not worker.is_idle:
            posted.get(timeout=10)()
        return heard

    return worker, heard, drain


def fail(error):
    raise error


def test_answers_and_problems_come_back_in_order(rig):
    worker, heard, drain = rig
    worker.submit(lambda: 1, heard.append)
    worker.submit(lambda: fail(Problem("too tangled")), heard.append)
    worker.submit(lambda: 2, heard.append).cancel()
    worker.submit(lambda: 3, heard.append)
    assert drain() == [1, "too tangled", 3]


def test_a_bug_in_the_work_is_raised_on_the_window_thread(rig):
    worker, _, drain = rig
    worker.submit(lambda: fail(KeyError("bug")))
    with pytest.raises(KeyError):
        drain()


def test_closing_finishes_what_must_finish_and_drops_the_rest(rig):
    worker, done, _ = rig
    gate = threading.Event()
    worker.submit(gate.wait)
    worker.submit(lambda: done.append("hint"))
    worker.submit(lambda: done.append("score"), must_finish=True)
    threading.Timer(0.2, gate.set).start()
    worker.close()
    assert done == ["score"]
