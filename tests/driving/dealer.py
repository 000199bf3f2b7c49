"""Deals in the box through a browser. What is due is worked out from the server's database, since no page has it."""

import json
import math
import sqlite3
import time
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from tutor.box.play import PlayedHand, Position
from tutor.drills.acts.gestures import FROM_THE_TRAY, SPOKEN_AMOUNTS, Gesture, Verb
from tutor.drills.acts.moment import REMEDY, STOP
from tutor.drills.incidents.incident import read_incidents
from tutor.stud.phh import read_hand

_UNDER_MORE = (Verb.COUNT, Verb.RESHUFFLE, Verb.COMMUNITY, Verb.ALL_UP, Verb.FLOOR)
_PATIENCE_SECONDS = 60
_PAST_A_DOUBLE_TAP_MS, _A_FINGER_PX = 450, 30


@lru_cache(maxsize=4)
def _played_hand(phh: str, incidents: str) -> PlayedHand:
    return PlayedHand(read_hand(phh), read_incidents(json.loads(incidents)))


class Dealer:
    def __init__(self, page: Page, folder: Path, *, by_keys: bool = False) -> None:
        self.page, self.database, self.by_keys = page, folder / "stud-tutor.sqlite3", by_keys
        self.shift = int(page.url.rstrip("/").rpartition("/")[2])
        self._last: Gesture | None = None
        self._last_spot = (0.0, 0.0)

    def sit_down(self) -> None:
        button = self.page.locator("dialog[open] .primary")
        button.press("Enter") if self.by_keys else button.click()

    def stored(self) -> tuple[int, Position]:
        """The turn, and the position that the server holds."""
        with closing(sqlite3.connect(self.database, timeout=30)) as database:
            turn, at, done, incidents, phh = database.execute(
                """SELECT turn, at, done, incidents, phh FROM box_dealthand JOIN practice_storedhand AS hand
                ON hand.id = hand_id WHERE shift_id = ? ORDER BY number DESC""",
                [self.shift],
            ).fetchone()
        return turn, _played_hand(phh, incidents).position(at, json.loads(done))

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
                self._press(self.page.locator("[data-nod]"))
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
        self.make(position.key(step).gestures[0], position, is_a_remedy=step == REMEDY)

    def make(self, gesture: Gesture, position: Position, *, is_a_remedy: bool = False) -> None:
        """Returns once the server has heard it."""
        if gesture == self._last:
            self.page.wait_for_timeout(_PAST_A_DOUBLE_TAP_MS)
        self._last = gesture
        with self.page.expect_response(lambda response: f"word={gesture.verb}" in (response.request.post_data or "")):
            if is_a_remedy:
                self._choose(gesture)
            else:
                self._make(gesture, position)

    def _make(self, gesture: Gesture, position: Position) -> None:
        verb, numbers = gesture.verb, gesture.numbers
        if gesture.seat:
            self._seat(gesture.seat)
        if verb is Verb.HOLD:
            self._press(self.page.locator("[data-verb=hold]"))
        elif verb is Verb.READ:
            for name in gesture.names:
                self._choose(name)
        elif verb is Verb.SIDE:
            self._control("opens", "side")
            for seat in set(numbers[1:]) - {gesture.seat}:
                self._seat(seat)
            self._control("tool", "done")
        elif verb is Verb.PUSH:
            self._push(gesture)
        elif verb in FROM_THE_TRAY:
            self._count_out(gesture)
        else:
            if verb in _UNDER_MORE:
                self._control("opens", "more")
            self._control("verb", verb)
            if verb in SPOKEN_AMOUNTS:
                self._choose(gesture.amount)

    def _count_out(self, gesture: Gesture) -> None:
        self._control("opens", "tray")
        left = gesture.amount
        for chip in reversed(self._panel().locator("[data-tool=take]").all()):
            count, left = divmod(left, int(chip.get_attribute("value") or 1))
            for _ in range(count):
                self._press(chip)
        self._press(self._panel().locator(f"[data-tool=use][value={gesture.verb}]"))

    def _push(self, gesture: Gesture) -> None:
        """Halves the stack in hand until it is no more than what somebody is still owed."""
        self._control("opens", "push")
        owed = gesture.pushed
        stacks = [sum(owed.values())]
        while stacks:
            seat = max(owed, key=owed.__getitem__)
            if stacks[0] <= owed[seat]:
                owed[seat] -= stacks.pop(0)
                self._seat(seat)
            else:
                half, odd = divmod(stacks.pop(0), 2)
                stacks[:0] = [half, half, *[1] * odd]
                self._press(self._panel().locator("[data-tool=divide][value='2']"))

    def _panel(self) -> Locator:
        return self.page.locator("[data-panel]:not([hidden])")

    def _seat(self, seat: int) -> None:
        self._press(self.page.locator(f"[data-piece=seat-{seat}]"))

    def _control(self, name: str, value: str) -> None:
        self._press(self._panel().locator(f"[data-{name}={value}]"))

    def _choose(self, choice: Any) -> None:
        self._press(self._panel().locator(f"[data-choice='{choice}']"))

    def _press(self, control: Locator) -> None:
        if self.by_keys:
            self.page.keyboard.press(control.get_attribute("data-key") or "")
        else:
            self._let_a_double_tap_pass(control)
            control.tap()

    def _let_a_double_tap_pass(self, control: Locator) -> None:
        box = control.bounding_box()
        assert box
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if math.dist(spot, self._last_spot) < _A_FINGER_PX:
            self.page.wait_for_timeout(_PAST_A_DOUBLE_TAP_MS)
        self._last_spot = spot
