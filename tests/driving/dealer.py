"""Deals in the box through a browser. What is due is worked out from the server's database, since no page has it."""

import json
import math
import sqlite3
import time
from contextlib import closing
from functools import cached_property, lru_cache
from pathlib import Path

from playwright.sync_api import Locator, Page

from tests.driving.touches import Touch, listed, readiest, touches_for
from tutor.box.play import PlayedHand, Position
from tutor.drills.acts.gestures import Gesture
from tutor.drills.acts.moment import REMEDY, STOP
from tutor.drills.incidents.incident import read_incidents
from tutor.stud.phh import read_hand

_PATIENCE_SECONDS = 60
_PAST_A_DOUBLE_TAP_MS, _A_FINGER_PX = 450, 30
_READING_MS = 750
# Playwright takes a piece that has not yet set off for one that has landed, and would tap where it no longer is.
_UNTIL_IT_HAS_LANDED = """control => Promise.allSettled(
    document.getAnimations()
        .filter(({ effect }) => effect.target.contains(control) && effect.getTiming().iterations === 1)
        .map(({ finished }) => finished)
).then(() => {})"""


@lru_cache(maxsize=4)
def _played_hand(phh: str, incidents: str, *, is_card_by_card: bool) -> PlayedHand:
    return PlayedHand(read_hand(phh), read_incidents(json.loads(incidents)), is_card_by_card=is_card_by_card)


class Dealer:
    def __init__(self, page: Page, folder: Path, *, by_keys: bool = False, drags: bool = False) -> None:
        self.page, self.database = page, folder / "stud-tutor.sqlite3"
        self.by_keys, self.drags = by_keys, drags
        self.shift = int(page.url.rstrip("/").rpartition("/")[2])
        self._is_card_by_card = page.locator("[data-panel=shuffle]").count() > 0
        self._last: Gesture | None = None
        self._last_spot = (0.0, 0.0)

    def sit_down(self) -> None:
        button = self.page.locator("dialog[open] .primary")
        button.press("Enter") if self.by_keys else button.click()

    def stored(self) -> tuple[int, Position]:
        """The turn, and the position that the server holds."""
        with closing(sqlite3.connect(self.database, timeout=30)) as database:
            turn, at, done, mistakes, incidents, phh = database.execute(
                """SELECT turn, at, done, mistakes, incidents, phh FROM box_dealthand JOIN practice_storedhand AS hand
                ON hand.id = hand_id WHERE shift_id = ? ORDER BY number DESC""",
                [self.shift],
            ).fetchone()
        played_hand = _played_hand(phh, incidents, is_card_by_card=self._is_card_by_card)
        return turn, played_hand.position(at, json.loads(done), json.loads(mistakes))

    def wait_for_a_duty(self) -> Position | None:
        """Lets the players act until there is something to do or to stop. None once the hand is over."""
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < give_up_at:
            turn, position = self.stored()
            if position.is_over:
                return None
            positions = [position, *(beat.after for beat in position.run())]
            count = next((count for count, one in enumerate(positions) if one.shows_a_player_error), len(positions) - 1)
            shown = self.page.locator("[data-box]").get_attribute("data-shown")
            if shown == f"{turn} {count}" and (positions[count].due or positions[count].shows_a_player_error):
                return positions[count]
            is_behind = shown in [f"{turn} {earlier}" for earlier in range(count)]
            if is_behind and self.page.locator("[data-nod]").count():
                self.touch(Touch("[data-nod]"))
            self.page.wait_for_timeout(40)
        raise TimeoutError("the table never came to the dealer")

    def deal_the_hand(self) -> int:
        """Without an error. Returns how many acts that took."""
        acts = 0
        while position := self.wait_for_a_duty():
            self.do_right(position)
            acts += 1
        return acts

    def do_right(self, position: Position) -> None:
        step = STOP if position.shows_a_player_error else position.due[0]
        right = position.key(step).gestures
        if step == REMEDY:
            self.make(right[0], position, is_a_remedy=True)
        else:
            self.make(readiest(right, position), position)

    def make(self, gesture: Gesture, position: Position, *, is_a_remedy: bool = False) -> None:
        """Returns once the server has heard it."""
        if gesture == self._last:
            self.page.wait_for_timeout(_PAST_A_DOUBLE_TAP_MS)
        self._last = gesture
        with self.page.expect_response(lambda response: f"word={gesture.verb}" in (response.request.post_data or "")):
            self.begin(gesture, position, is_a_remedy=is_a_remedy)

    def begin(self, gesture: Gesture, position: Position, *, is_a_remedy: bool = False) -> None:
        """Works the controls, and waits for nothing."""
        if is_a_remedy:
            self.page.wait_for_timeout(0 if self.by_keys else _READING_MS)
            self.touch(listed(gesture))
            return
        for touch in touches_for(gesture, position, self._chips, drags=self.drags):
            self.touch(touch)

    def touch(self, touch: Touch) -> None:
        control = self.page.locator(touch.on)
        if self.by_keys:
            self.page.keyboard.press(touch.key or control.get_attribute("data-key") or "")
        elif touch.dragged_to:
            self.drag(control, self.page.locator(touch.dragged_to))
        else:
            self._take_aim(control)
            control.tap()

    def drag(self, *controls: Locator) -> None:
        """One finger, from the first through the others."""
        for control in controls:
            control.evaluate(_UNTIL_IT_HAS_LANDED)
        # The browser would take a drag straight after a tap for a zoom.
        self.page.wait_for_timeout(_PAST_A_DOUBLE_TAP_MS)
        first, *others = [dict(zip("xy", _centre(control), strict=True)) for control in controls]
        session = self.page.context.new_cdp_session(self.page)
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [first]})
        for point in others:
            session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    @cached_property
    def _chips(self) -> list[int]:
        return [int(chip.get_attribute("value") or 1) for chip in self.page.locator("[data-tool=take]").all()]

    def _take_aim(self, control: Locator) -> None:
        """Waits until it lies still, and a tap on it cannot be taken for the second half of a double tap."""
        control.wait_for()
        control.evaluate(_UNTIL_IT_HAS_LANDED)
        spot = _centre(control)
        if math.dist(spot, self._last_spot) < _A_FINGER_PX:
            self.page.wait_for_timeout(_PAST_A_DOUBLE_TAP_MS)
        self._last_spot = spot


def _centre(control: Locator) -> tuple[float, float]:
    box = control.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
