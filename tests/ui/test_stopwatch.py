from xtmines.ui.play.stopwatch import Stopwatch


def readings(start, *looks):
    """Each look is the clock's time, and whether the game ran since the last."""
    times = iter(at for at, _ in looks)
    stopwatch = Stopwatch(start, lambda: next(times))
    return [stopwatch.read(was_running=was_running) for _, was_running in looks]


def test_it_goes_on_from_a_saved_time():
    assert readings(1234, (50, True), (50.5, True), (51.5, True)) == [1234, 1734, 2734]


def test_a_pause_takes_no_time():
    assert readings(0, (0, True), (1, True), (4, False), (5, True)) == [0, 1000, 1000, 2000]


def test_a_suspend_takes_no_time():
    assert readings(0, (0, True), (1, True), (3601, True), (3602, True)) == [0, 1000, 1000, 2000]


def test_many_short_looks_lose_nothing_to_rounding():
    assert readings(0, *((n * 0.0004, True) for n in range(2501)))[-1] == 1000
