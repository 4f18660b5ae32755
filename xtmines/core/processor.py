"""The processor time that this thread has used."""

import sys
import time

# A browser has no such clock. Nothing there runs beside us, so the time that passes is ours.
thread_time = time.monotonic if sys.platform == "emscripten" else time.thread_time
