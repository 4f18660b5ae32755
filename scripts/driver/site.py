"""Somebody at the built site in Chromium, with the verbs that the window's player has."""

import io
import pickle
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, cast

from PIL import Image
from playwright.sync_api import BrowserContext

from driver import questions
from driver.verbs import PATIENCE, Pixel, T, Verbs
from xtmines.app.loop import App
from xtmines.platform.input import Touch

#: A busy machine is slow to start Python.
_LOADING = 120_000
_HERE = Path(__file__).parent
_SENT = (
    "__init__",
    "actions",
    "befriending",
    "in_site",
    "questions",
    "site_questions",
    "storage_questions",
    "verbs",
)
_NOTE_WORKER = """window.Worker = class extends Worker {
  constructor(...given) { super(...given); window.gameWorker = this; }
};"""
_WRITE = """async (files) => {
  const { FS } = (await import(location.href)).pyodide;
  for (const [name, text] of files) {
    FS.mkdirTree(`/console/${name}`.replace(/[^/]*$/, ""));
    FS.writeFile(`/console/${name}`, text);
  }
}"""
#: A question takes the same way to the worker as input does, and so comes after it.
_TAKE_QUESTIONS = """async () => {
  const { pyodide } = await import(location.href);
  pyodide.pyimport("sys").path.append("/console");
  const { answer } = pyodide.pyimport("driver.in_site");
  const hear = onmessage;
  onmessage = (event) => {
    if (!event.data.question) return hear(event);
    setTimeout(() => {
      event.ports[0].postMessage(answer(event.data.question));
      hear({ data: { type: "returned", at: 0 } });
    }, 12);
  };
}"""
_ASK = """([question, patience]) => new Promise((resolve, reject) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  gameWorker.postMessage({ question }, [port2]);
  setTimeout(() => reject(new Error(`no answer: ${document.body.innerText}`)), patience);
})"""
_BUTTONS: dict[int, Any] = {1: "left", 2: "middle", 3: "right"}
_KEYS = {
    **{arrow: f"Arrow{arrow}" for arrow in ("Left", "Right", "Up", "Down")},
    "Return": "Enter",
    "BackSpace": "Backspace",
    "space": "Space",
    "question": "?",
    "shift": "Shift",
    "ctrl": "Control",
    "Prior": "PageUp",
    "Next": "PageDown",
}
_TOUCH_EVENTS = {"DOWN": "touchStart", "MOVE": "touchMove", "UP": "touchEnd"}


def _key(name: str) -> str:
    return "+".join(_KEYS.get(part, part) for part in name.split("+"))


class SitePlayer(Verbs):
    """One tab. A question must be at the top level of one of the modules in `_SENT`."""

    def __init__(self, context: BrowserContext, url: str, *, waits: bool = True) -> None:
        self.page = page = context.new_page()
        #: Exceptions, and whatever else the console shows as an error.
        self.errors: list[str] = []
        self.devtools = context.new_cdp_session(page)
        self._asked_worker: object = None
        self._fingers: dict[int, dict[str, float]] = {}
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.add_init_script(_NOTE_WORKER)
        page.goto(url)
        if waits:
            self.wait_until_ready()

    def wait_until_ready(self) -> None:
        """Also after a reload."""
        ending = self.page.locator("html[data-ready], #again:visible").first
        ending.wait_for(state="attached", timeout=_LOADING)
        assert self.page.is_hidden("#again"), (self.page.inner_text("body"), self.errors)
        self._density = self.page.evaluate("devicePixelRatio")

    def wait_until_kept(self) -> None:
        """Until the service worker has the whole build."""
        self.wait_until(lambda: self.page.evaluate("!!navigator.serviceWorker.controller"), 120)

    def send(self, root: Path, paths: Iterable[Path]) -> None:
        """Put text files where Python in the page imports from, as they lie under `root`."""
        files = [(path.relative_to(root).as_posix(), path.read_text("utf-8")) for path in paths]
        self.page.workers[-1].evaluate(_WRITE, files)

    def _call(self, function: Callable[[App], T]) -> T:
        if (worker := self.page.workers[-1]) is not self._asked_worker:
            self.send(_HERE.parent, [_HERE / f"{name}.py" for name in _SENT])
            worker.evaluate(_TAKE_QUESTIONS)
            self._asked_worker = worker
        question = b64encode(pickle.dumps(function)).decode()
        reply = self.page.evaluate(_ASK, [question, _LOADING])
        is_answered, answer = pickle.loads(b64decode(reply))
        if not is_answered:
            raise RuntimeError(answer)
        return cast(T, answer)

    def _symptoms(self) -> str:
        return f"{self.errors} {super()._symptoms()}"

    def wait(self, seconds: float) -> None:
        self.page.wait_for_timeout(seconds * 1000)

    def press(self, *keys: str) -> None:
        for key in keys:
            self._await_frame()
            self.page.keyboard.press(_key(key))

    def type(self, text: str) -> None:
        self._await_frame()
        self.page.keyboard.type(text)

    def _await_frame(self) -> None:
        """The game drops a key that was pressed long before its screen was drawn."""
        self.ask(questions.is_idle)

    def compose(self, *drafts: str, final: str) -> None:
        """As a phone's keyboard writes a word, and then corrects it."""
        for text in drafts:
            draft = {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
            self.devtools.send("Input.imeSetComposition", draft)
        self.devtools.send("Input.insertText", {"text": final})

    def hold(self, *keys_or_buttons: str | int) -> None:
        for each in keys_or_buttons:
            if isinstance(each, int):
                self.page.mouse.down(button=_BUTTONS[each])
            else:
                self.page.keyboard.down(_key(each))

    def release(self, *keys_or_buttons: str | int) -> None:
        for each in keys_or_buttons:
            if isinstance(each, int):
                self.page.mouse.up(button=_BUTTONS[each])
            else:
                self.page.keyboard.up(_key(each))

    def move_to(self, x: int, y: int) -> None:
        self.page.mouse.move(x / self._density, y / self._density)

    def click_pixels(self, clicks: Sequence[tuple[Pixel, int]]) -> None:
        for (x, y), button in clicks:
            self.page.mouse.click(x / self._density, y / self._density, button=_BUTTONS[button])

    def touch(self, *touches: tuple[int, Touch, Pixel]) -> None:
        """Real ones. Several are stamped as one burst, however slow the machine is."""
        stamp = {"timestamp": time.time()} if len(touches) > 1 else {}
        for finger, phase, (x, y) in touches:
            point = {"id": finger, "x": x / self._density, "y": y / self._density}
            self._fingers[finger] = point
            points = list(self._fingers.values())
            if phase is Touch.UP:
                points = [self._fingers.pop(finger)]
            elif phase is Touch.CANCEL:
                points, self._fingers = [], {}
            kind = _TOUCH_EVENTS.get(phase.name, "touchCancel")
            event = {"type": kind, "touchPoints": points, **stamp}
            self.devtools.send("Input.dispatchTouchEvent", event)

    def scroll(self, notches_down: int) -> None:
        self.page.mouse.wheel(0, 100 * notches_down)

    def resize(self, width: int, height: int) -> None:
        """In CSS pixels."""
        self.page.set_viewport_size({"width": width, "height": height})
        size = (round(width * self._density), round(height * self._density))
        self.wait_until(lambda: self.window_size == size)

    def look_away(self) -> None:
        self.page.evaluate("dispatchEvent(new Event('blur'))")

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def exit_status(self) -> None:
        """A tab has none."""

    def stop(self) -> int:
        self.page.close()
        return 0
