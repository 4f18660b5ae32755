"""Sound. With no device, or a failing one, the game is silent and says nothing of it."""

import threading
from collections import deque
from contextlib import suppress
from typing import Any

from xtmines.core.resources import DATA
from xtmines.platform.desktop.workarounds.openal import cut_off, quiet_standard_error

#: OpenAL runs out of sources if every blast of a long chain gets its own.
_MOST_VOICES = 8
_PATIENCE = 3


class SystemSpeaker:
    """Plays sounds on the system's audio device."""

    def __init__(self) -> None:
        self._sounds: dict[str, Any] = {}
        self._voices: deque[Any] = deque()
        self._loading = threading.Lock()
        self._is_closed = False

    def load(self) -> None:
        """Slow, so the worker does it once the first frame is up."""
        with self._loading:
            if not self._is_closed:
                self._sounds = _load_sounds()

    def close(self) -> None:
        """Loading mutes standard error. After this call, whatever is written there is seen."""
        self._is_closed = True
        if self._loading.acquire(timeout=_PATIENCE):
            self._loading.release()

    def play(self, name: str, volume: float) -> None:
        if name not in self._sounds or not volume:
            return
        from pyglet import media

        with suppress(Exception):
            if len(self._voices) >= _MOST_VOICES:
                cut_off(self._voices.popleft())
            voice = media.Player()
            # The ear hears loudness roughly as the root of the amplitude.
            voice.volume = volume**2
            voice.queue(self._sounds[name])
            voice.play()
            self._voices.append(voice)


def _load_sounds() -> dict[str, Any]:
    # Each audio library fails in its own way, and silence is the answer to all of them.
    with suppress(Exception), quiet_standard_error():
        from pyglet import media

        if type(media.get_audio_driver()).__name__ not in ("SilentDriver", "NoneType"):
            files = (DATA / "sounds").glob("*.wav")
            return {file.stem: media.load(str(file), streaming=False) for file in files}
    return {}
