"""Deals by touch on a slow phone with a slow line, for benchmarks.box."""

from functools import cached_property
from math import ceil
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.box_crowd import percentile_95
from benchmarks.table import SCREENS, SLOWED
from tests.driving.box_start import start_a_shift
from tests.driving.dealer import Dealer
from tests.driving.server import Server
from tests.driving.touches import BUTTONS_IN_VIEW, Touch

_LINE = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
_THINKING_MS = 1000
# A quick tap. Playwright's own lifts the finger in the instant that it lands, which no hand can do.
_FINGER_DOWN_MS = 50

# A tap is timed from the finger's landing until the first frame that differs has been drawn.
_WATCH = """() => {
    const box = document.querySelector("[data-box]");
    const seen = { taps: [], frames: [], stalled: 0 };
    const moving = (part) => part.getAnimations({ subtree: true }).filter((one) => one.playState === "running");
    let tap = null;
    addEventListener("pointerdown", ({ timeStamp }) => {
        tap ??= { at: timeStamp, before: new Set(moving(box)), hasChanged: false };
    }, true);
    new MutationObserver((changes) => {
        if (tap && changes.some(({ target }) => target !== box)) tap.hasChanged = true;
    }).observe(box, { subtree: true, childList: true, attributes: true });
    let last = null;
    requestAnimationFrame(function watch(now) {
        const isNew = (one) => !(one instanceof CSSTransition || tap.before.has(one));
        if (tap && (tap.hasChanged || moving(box).some(isNew))) {
            const { at } = tap;
            tap = null;
            setTimeout(() => seen.taps.push(performance.now() - at));
        }
        if (last !== null) {
            seen.frames.push(now - last);
            if (box.matches(".awaiting") && !moving(box.querySelector(".felt")).length) seen.stalled += now - last;
        }
        last = now;
        requestAnimationFrame(watch);
    });
    window.seen = seen;
}"""
_IDLE_FRAMES = """async () => {
    const times = [];
    while (times.length < 30) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
}"""
_SCRIPT_BYTES = """() => performance.getEntriesByType("resource")
    .filter(({ name }) => name.includes("/js/box/"))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


class Taps(NamedTuple):
    frames: int
    stall_share: float
    script_bytes: int
    controls_at_rest: int


class Finger(Dealer):
    def touch(self, touch: Touch) -> None:
        control = self.page.locator(touch.on)
        self._take_aim(control)
        box = control.bounding_box()
        assert box
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        self.page.wait_for_timeout(_FINGER_DOWN_MS)
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    @cached_property
    def _session(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)


def deal_by_touch(browser: Browser, server: Server, code: str, acts: int) -> Taps:
    width, height = SCREENS["phone"]
    page = browser.new_page(viewport={"width": width, "height": height}, has_touch=True, is_mobile=True)
    frame = median(page.evaluate(_IDLE_FRAMES))
    _start_a_shift(page, server, code)
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", _LINE)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    dealer = Finger(page, server.folder)
    dealer.sit_down()
    at_rest = page.locator(BUTTONS_IN_VIEW).count()
    page.evaluate(_WATCH)
    for _ in range(acts):
        _act(page, dealer)
    seen = page.evaluate("seen")
    frames = ceil(percentile_95(seen["taps"]) / frame)
    return Taps(frames, seen["stalled"] / sum(seen["frames"]), page.evaluate(_SCRIPT_BYTES), at_rest)


def _start_a_shift(page: Page, server: Server, code: str) -> None:
    page.goto(f"{server.url}/slip/{code}/")
    with page.expect_navigation():
        page.locator("main form button").first.click()
    page.goto(f"{server.url}/box/")
    start_a_shift(page, minutes=30, unhurried=False)


def _act(page: Page, dealer: Dealer) -> None:
    while not (position := dealer.wait_for_a_duty()):
        # A slow tap can let a player error go by, and the hand's review then waits to be closed.
        if page.locator("dialog[open]").count():
            dealer.sit_down()
        page.wait_for_timeout(100)
    if not position.shows_a_player_error:
        page.wait_for_timeout(_THINKING_MS)
    dealer.do_right(position)
