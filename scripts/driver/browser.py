"""Somebody at the duel's web page in headless Chromium, with a mouse, keys and fingers."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, sync_playwright

from driver.verbs import PATIENCE

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
_NAMES = ("chromium", "chromium-browser", "google-chrome")
#: Playwright turns off the rest of the browser's own traffic. No name is ever looked up.
_FLAGS = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
_FLAGS += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
#: Hidden pages that the browser would start for each new window.
_OWN_PAGES = (
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton"
)
#: Our flag replaces Playwright's, so its list is repeated.
_OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
_FLAGS += [f"--disable-features={_OWN_PAGES},{_OFF_IN_PLAYWRIGHT}"]
#: The page ignores taps for a moment after the field has moved, and after another tap.
_SETTLED = "performance.now() - Math.max(camera.movedAt + 370, window.liftedAt + 520) > 0"
_NOTE_LIFTS = """window.liftedAt = -Infinity;
addEventListener("pointerup", ({timeStamp}) => {
  window.liftedAt = Math.max(timeStamp, performance.now());
});"""

Square = tuple[int, int]
Place = tuple[float, float]


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """While this is open, the thread cannot run an asyncio loop of its own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Visitor:
    """One tab. `errors` gathers its exceptions and its breaches of the content security policy."""

    def __init__(self, context: BrowserContext) -> None:
        self.page = page = context.new_page()
        self.errors: list[str] = []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on(
            "console",
            lambda line: "Content Security" in line.text and self.errors.append(line.text),
        )
        page.add_init_script(_NOTE_LIFTS)
        self._devtools = context.new_cdp_session(page)

    def ask(self, source: str) -> Any:
        """The value of a JavaScript expression, which may name `duel`, `view` and `camera`."""
        return self.page.evaluate(
            'import("./main.js").then(({table: {duel, view}}) => {'
            f"const camera = view.camera; return {source};}})"
        )

    def wait_until(self, condition: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not self.ask(f"Boolean({condition})"):
            if time.monotonic() > deadline:
                raise TimeoutError(f"never true: {condition}\n{self.text}\n{self.errors}")
            time.sleep(0.02)

    @property
    def text(self) -> str:
        return self.page.inner_text("body")

    def wait_for_text(self, text: str) -> None:
        self.wait_until(f"document.body.innerText.includes({text!r})")

    def button(self, label: str) -> Locator:
        """The one in the open dialog, if there is one."""
        within = self.page.locator("dialog[open]")
        within = within if within.count() else self.page
        return within.get_by_role("button", name=label, exact=True).first

    def click(self, *labels: str) -> None:
        for label in labels:
            self.button(label).click()

    def tap(self, *labels: str) -> None:
        for label in labels:
            self.wait_until(_SETTLED)
            self.button(label).tap()

    def middle_of(self, label: str) -> Place:
        box = self.button(label).bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def place_of(self, square: Square) -> Place:
        left, top, side = self.ask(
            "(({left, top}) => [left + camera.left, top + camera.top, camera.side])"
            "(view.canvas.getBoundingClientRect())"
        )
        return left + (square[0] + 0.5) * side, top + (square[1] + 0.5) * side

    def click_square(self, square: Square, button: Any = "left") -> None:
        self.page.mouse.click(*self.place_of(square), button=button)

    def colour_at(self, square: Square) -> list[int]:
        """Red, green, blue and opacity at the square's middle, once the next frame is drawn."""
        x = f"(camera.left + {square[0] + 0.5} * camera.side) * camera.ratio"
        y = f"(camera.top + {square[1] + 0.5} * camera.side) * camera.ratio"
        pixel = f"[...view.canvas.getContext('2d').getImageData({x}, {y}, 1, 1).data]"
        return self.ask(f"new Promise(requestAnimationFrame).then(() => {pixel})")

    def touch(self, *steps: list[Place], seconds: float = 0.05) -> None:
        """Fingers land at the first step's places, move through the others, and lift."""
        kinds = ["touchStart", *["touchMove"] * (len(steps) - 1), "touchEnd"]
        self.gesture(*zip(kinds, [*steps, []], strict=True), pace=seconds / len(steps))

    def double_tap(self, first: Place, second: Place | None = None) -> None:
        lift: tuple[str, list[Place]] = ("touchEnd", [])
        self.gesture(("touchStart", [first]), lift, ("touchStart", [second or first]), lift)

    def gesture(self, *steps: tuple[str, list[Place]], pace: float = 0.06) -> None:
        """Each step is an event and its fingers. The page takes them to be `pace` seconds apart."""
        self.wait_until(_SETTLED)
        began = time.time()
        for index, (kind, places) in enumerate(steps):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
            event = {"type": kind, "touchPoints": points, "timestamp": began + pace * index}
            self._devtools.send("Input.dispatchTouchEvent", event)

    def tap_square(self, square: Square) -> None:
        self.wait_until(_SETTLED)
        self.page.touchscreen.tap(*self.place_of(square))

    def hold_square(self, square: Square, seconds: float = 0.5) -> None:
        self.touch([self.place_of(square)], seconds=seconds)
