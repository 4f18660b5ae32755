"""The platform with no screen."""

import pytest

from xtmines.platform.screenless import Screenless


def test_the_screenless_loop_skips_waits_and_does_the_background_work():
    platform, heard = Screenless(), []
    began, waits = platform.now(), iter([60, 60, 60, None])
    platform.background.start(lambda: heard.append("work"))
    platform.run(lambda: next(waits), lambda: False)
    assert (heard, platform.now() - began) == (["work"], pytest.approx(120))
