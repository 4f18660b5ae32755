"""Where pyglet's sound leaks or complains."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_STANDARD_ERROR = 2


def cut_off(voice: Any) -> None:
    """pyglet leaks the buffers of a voice that is deleted in mid-sound. Seeking frees them."""
    voice.pause()
    voice.seek(0)
    voice.delete()


@contextmanager
def quiet_standard_error() -> Iterator[None]:
    """ALSA and OpenAL write their complaints straight to the descriptor."""
    saved = os.dup(_STANDARD_ERROR)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STANDARD_ERROR)
    try:
        yield
    finally:
        os.dup2(saved, _STANDARD_ERROR)
        os.close(saved)
        os.close(nowhere)
