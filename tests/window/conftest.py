"""These tests drive the real window under Xvfb with xdotool."""

import os
import signal
from pathlib import Path

import pytest
from driver.player import Player
from driver.xvfb import missing_tools, virtual_display


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.window)


@pytest.fixture(scope="session")
def display():
    if missing := missing_tools():
        lack = f"window tests need {' and '.join(missing)}"
        pytest.fail(lack) if os.environ.get("CI") else pytest.skip(lack)
    with virtual_display() as name:
        yield name


@pytest.fixture(scope="session")
def shader_cache(tmp_path_factory):
    """Shared, since every test's home is new and compiling a shader in software is slow."""
    return tmp_path_factory.mktemp("shaders")


@pytest.fixture
def play(display, shader_cache):
    """Starts `xtmines ARGUMENTS`. Each game must end cleanly, unless the test killed it."""
    players = []

    def start(*arguments, on=display, **env):
        env = {"MESA_SHADER_CACHE_DIR": str(shader_cache), **env}
        players.append(Player(on, *arguments, env=env))
        return players[-1]

    yield start
    endings = [(player.stop(), player.errors) for player in players]
    assert all(status in (0, -signal.SIGKILL) for status, _ in endings), endings


@pytest.fixture
def field_file(tmp_path):
    """Writes rows of `.` and `*` to a field file."""

    def write(*rows):
        path = tmp_path / "field.txt"
        path.write_text("\n".join(rows) + "\n")
        return path

    return write
