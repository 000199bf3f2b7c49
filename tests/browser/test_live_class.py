import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, become_instructor, enter, fits, live_question, query, wrong_answer

pytestmark = pytest.mark.browser


class Room:
    def __init__(self, device, server, phones=3, seconds=""):
        self.server, self.console = server, become_instructor(device, server)
        self.console.locator("nav.tabs").get_by_role("link", name="Live class").click()
        self.console.get_by_label("What to ask").select_option("bring-in")
        self.console.get_by_label("Seconds for each question").fill(seconds)
        self.console.get_by_label("Let guests join").check()
        self.console.get_by_role("button", name="Open the room").click()
        self.console.wait_for_url(re.compile("/console/"))
        self.projector = device(
            f"{self.console.url}projector/", DESKTOP, storage_state=self.console.context.storage_state()
        )
        self.phones = [device(f"{server.url}/join/") for _ in range(phones)]
        for phone in self.phones:
            phone.get_by_label("Code").fill(self.projector.locator(".code").inner_text())
            phone.get_by_role("button", name="Go on").click()
            phone.get_by_role("button", name="Join as a guest").click()
            expect(phone.get_by_text("Waiting for the first question")).to_be_visible()

    def press(self, name, twice=False):
        # The console ignores a press that follows another within a double tap's time.
        self.console.wait_for_timeout(700)
        button = self.console.get_by_role("button", name=name, exact=True)
        button.dblclick() if twice else button.click()

    def answer(self, phone, right=True):
        expect(phone.locator("button.seat:enabled").first).to_be_visible()
        question = live_question(self.server)
        enter(phone, question, question.key if right else wrong_answer(question))

    def count(self, table):
        return query(self.server, f"SELECT count(*) FROM {table}")[0][0]


def mine(phone):
    return expect(phone.locator("[data-mine]"))


def test_a_class_goes_on_through_reloads_double_taps_a_dropped_network_and_a_restart(device, server):
    room = Room(device, server)
    reloads, drops, sleeps = room.phones
    expect(room.projector.locator("[data-tally]")).to_have_text("Joined: 3")

    room.press("Next question", twice=True)
    expect(room.projector.get_by_text("Who do you ask for the bring-in?").first).to_be_visible()
    reloads.locator(f"button.seat[value='{live_question(server).key['player']}']").dblclick()
    mine(reloads).to_contain_text("Saved.")
    reloads.reload()
    mine(reloads).to_contain_text("Saved.")
    expect(reloads.locator("button.seat").first).to_be_disabled()

    expect(drops.locator("button.seat").first).to_be_enabled()
    drops.context.set_offline(True)
    room.answer(drops, right=False)
    mine(drops).to_contain_text("Not saved yet")
    drops.context.set_offline(False)
    mine(drops).to_contain_text("Saved.")

    server.kill()
    room.answer(sleeps)
    mine(sleeps).to_contain_text("Not saved yet")
    server.start()
    mine(sleeps).to_contain_text("Saved.")
    room.console.reload()
    expect(room.console.locator("[data-tally]")).to_have_text("Answered: 3 of 3")

    room.press("Reveal", twice=True)
    mine(reloads).to_contain_text("Right.")
    mine(drops).to_contain_text("Not quite.")
    expect(room.projector.locator(".seat.pointed .votes")).to_have_text("× 2")
    assert [room.count(table) for table in ("classroom_round", "classroom_vote", "practice_attempt")] == [1, 3, 3]
    assert fits(reloads)

    room.press("Next question")
    room.answer(drops)
    mine(drops).to_contain_text("Saved.")
    second_tab = drops.context.new_page()
    second_tab.goto(drops.url)
    mine(second_tab).to_contain_text("Saved.")


def test_a_phone_with_a_wrong_clock_and_one_with_no_stream_keep_in_step(device, server):
    room = Room(device, server, phones=2, seconds="200")
    wrong_clock, no_stream = room.phones
    wrong_clock.add_init_script("const now = Date.now; Date.now = () => now() + 600000")
    no_stream.route(re.compile("/stream/"), lambda route: route.abort())
    for phone in room.phones:
        phone.reload()

    room.press("Next question")
    room.press("Pause")

    expect(room.projector.locator("[data-clock]")).to_have_text(re.compile(r"Paused [23]:"))
    for phone in room.phones:
        expect(phone.locator("[data-clock]")).to_have_text(room.projector.locator("[data-clock]").inner_text())
        room.answer(phone)
        mine(phone).to_contain_text("Saved.")

    room.console.get_by_text("Who is here").click()
    room.console.get_by_role("button", name="Remove").first.click()
    expect(wrong_clock.get_by_text("You were removed")).to_be_visible()
