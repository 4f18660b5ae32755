"""The program that runs ms_toollib, in a process of its own because that library can abort.

It takes a format's name and the limits as arguments and the file on standard input, and prints
lines of JSON: the field and the events first, then each lesser fact, since asking may abort too.
It imports nothing of ours.
"""

import json
import sys
from contextlib import suppress
from typing import Any

#: Exit statuses. An abort on Windows has 3.
NOT_INSTALLED, NOT_LOADED = 20, 21

_FACTS = ("software", "player_identifier", "rtime_ms", "start_time", "is_completed")
_PROCESS_MEMORY, _EXTENDED_LIMITS, _NO_ERROR_BOXES = 0x100, 9, 0x8003


def limit(memory: int, seconds: int) -> None:
    """The parent keeps the time. On POSIX this also ends a busy child whose parent was killed."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import c_int64, c_size_t, c_uint32, c_void_p

        class _Basic(ctypes.Structure):
            """Stands for JOBOBJECT_BASIC_LIMIT_INFORMATION."""

            _fields_ = (
                ("process_time", c_int64),
                ("job_time", c_int64),
                ("flags", c_uint32),
                ("working_set", c_size_t * 2),
                ("processes", c_uint32),
                ("affinity", c_size_t),
                ("classes", c_uint32 * 2),
            )

        class _Extended(ctypes.Structure):
            """Stands for JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

            _fields_ = (("basic", _Basic), ("io", c_int64 * 6), ("memory", c_size_t * 4))

        limits = _Extended()
        limits.basic.flags, limits.memory[0] = _PROCESS_MEMORY, memory
        kernel = ctypes.WinDLL("kernel32")
        kernel.SetErrorMode(_NO_ERROR_BOXES)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = c_void_p
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, c_void_p(kernel.GetCurrentProcess()))
    else:
        import resource

        kinds = {resource.RLIMIT_AS: memory, resource.RLIMIT_CPU: seconds, resource.RLIMIT_CORE: 0}
        for kind, most in kinds.items():
            # macOS takes no limit on memory, and nobody may raise one that is lower already.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def _tell(**facts: object) -> None:
    print(json.dumps(facts), flush=True)


def _read(video: Any, most_events: int) -> None:
    video.parse()
    until = 0
    events: list[tuple[int, str, int, int]] = []
    for recorded in video.events:
        if recorded.event.is_mouse():
            mouse, at = recorded.event.unwrap_mouse(), round(recorded.time * 1000)
            until = max(until, at)
            if mouse.mouse != "mv" and len(events) <= most_events:
                events.append((at, mouse.mouse, mouse.x, mouse.y))
    rows = ["".join("*" if count == -1 else "." for count in row) for row in video.board]
    _tell(rows=rows, events=events, until=until, square=video.pix_size)
    for name in _FACTS:
        with suppress(Exception):
            _tell(**{name: getattr(video, name)})


def main() -> int:
    name, memory, seconds, most_events = sys.argv[1], *map(int, sys.argv[2:])
    limit(memory, seconds)
    data = sys.stdin.buffer.read()
    try:
        import ms_toollib
    except ImportError as error:
        return NOT_INSTALLED if isinstance(error, ModuleNotFoundError) else NOT_LOADED
    _read(getattr(ms_toollib, f"{name.title()}Video")("", data), most_events)
    return 0


if __name__ == "__main__":
    sys.exit(main())
