"""A live class in browsers: its console, its projector and its phones."""

import re

from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, become_instructor, enter, live_question, query, wrong_answer


class Room:
    def __init__(self, device, server, phones=1, seconds="", wall=DESKTOP, locale="en-GB", drill="bring-in"):
        self.server, self.console = server, become_instructor(device, server)
        self.console.locator("nav.tabs").get_by_role("link", name="Live class").click()
        self.console.get_by_label("What to ask").select_option(drill)
        self.console.get_by_label("Seconds for each question").fill(seconds)
        self.console.get_by_label("Let guests join").check()
        self.console.get_by_label("Show the top five").check()
        self.console.get_by_role("button", name="Open the room").click()
        self.console.wait_for_url(re.compile("/console/"))
        signed_in = self.console.context.storage_state()
        self.projector = device(f"{self.console.url}projector/", wall, storage_state=signed_in, locale=locale)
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
