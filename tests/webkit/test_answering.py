import re

import pytest
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.driving.browser import PATIENCE_SECONDS
from tests.upgrade.reading import Reader

pytestmark = pytest.mark.webkit

SEAT = "//button[@name='player' and not(@disabled)]"


def wait_for(webkit, condition, what):
    """A new question turns taps away for a moment, and a swap replaces elements."""
    passing = (ElementClickInterceptedException, StaleElementReferenceException)
    return WebDriverWait(webkit, PATIENCE_SECONDS, 0.1, passing).until(lambda _: condition(), f"waited for {what}")


def tap(webkit, xpath):
    """Returns the value of what was tapped."""

    def tapped():
        control = webkit.find_element(By.XPATH, xpath)
        value = control.get_attribute("value")
        control.click()
        return [value]

    return wait_for(webkit, tapped, xpath)[0]


def read(webkit, pattern):
    return wait_for(webkit, lambda: re.search(pattern, webkit.find_element(By.TAG_NAME, "main").text), pattern)


def mark_the_page(webkit):
    """Forms also work by loading a new page, which would hide a script that WebKit cannot run."""
    webkit.execute_script("window.faults = []; addEventListener('error', (event) => faults.push(event.message))")


def scripts_did_it(webkit):
    return webkit.execute_script("return window.faults") == []


def test_a_drill_is_answered_and_goes_on(webkit, server):
    webkit.get(f"{server.url}/practise/")
    tap(webkit, "//button[@name='drill' and @value='bring-in']")
    read(webkit, "Who brings it in")
    first = webkit.current_url
    mark_the_page(webkit)

    seat = tap(webkit, SEAT)

    read(webkit, rf"(?s)Right\..*Seat {seat}|Not quite\..*You said: Seat {seat}")
    tap(webkit, "//a[starts-with(normalize-space(), 'Next')]")
    wait_for(webkit, lambda: webkit.current_url != first and webkit.find_element(By.XPATH, SEAT), "the next question")
    assert scripts_did_it(webkit)


def test_a_live_question_arrives_is_answered_and_is_revealed(webkit, server):
    instructor = Reader(server)
    invitation = re.search(r"/invitation/\S+", server.output)[0]
    instructor.post(invitation, name="Ilze", username="ilze", password="seventh street 7")
    instructor.post("/classes/", name="Spring intake")
    console = instructor.post("/classes/1/live/", what="bring-in", count=2, allows_guests="on").url.path
    code = re.search(r" ([A-Z\d]{3}) - ([A-Z\d]{3}) ", instructor.page(f"{console}projector/").text)

    def press(button):
        instructor.post(console, press=button, step=instructor.page(console).field("step"))

    webkit.get(f"{server.url}/room/{code[1]}{code[2]}/")
    tap(webkit, "//button[normalize-space()='Join as a guest']")
    read(webkit, "Waiting for the first question")
    mark_the_page(webkit)
    press("next")

    seat = tap(webkit, SEAT)

    read(webkit, rf"Saved\.\s+You said: Seat {seat}")
    press("reveal")
    right = read(webkit, r"Right\.|Not quite\.")[0] == "Right."
    assert instructor.page(f"{console}report/").missing([[f"{int(right)} / 1"]]) == []
    assert scripts_did_it(webkit)
