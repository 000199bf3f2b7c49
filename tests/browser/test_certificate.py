"""The fullest certificate of each layout as a PDF, and its QR code at a public address."""

import json
from functools import partial

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.browser.driving import become_instructor, query
from tests.browser.paper import print_out
from tests.driving.server import Server, free_port
from tests.operations.proxy import find_nginx, nginx
from tests.operations.tools import decoded
from tutor.certificates.models import new_token
from tutor.drills.syllabus import TOPICS

pytestmark = pytest.mark.browser

NAME = "Anna Marija Kristīne Ozoliņa-Bērziņa-Šķēle-Žagariņa " * 2
# Marks, and characters in the name, the course and the school.
FULLEST = [(6, 32), (6, 55), (16, 32), (16, 55), (14, 100), (30, 55), (40, 100)]
# This server has no public address, so the test takes up the room of what one would add.
ADD_QR = """() => {
  document.querySelector(".small-print").insertAdjacentHTML("beforebegin", '<svg class="qr" viewBox="0 0 1 1"></svg>');
  document.querySelector(".small-print").insertAdjacentHTML("afterbegin", "https://school.example/<br>Aizstāj 2020-00001-WWWWWW. ");
}"""


def store_certificate(server, marks, characters):
    """In Latvian, whose words are the longer, and expired, which adds a stamp."""
    with translation.override("lv"):
        topics = " · ".join(str(topic.title) for topic in TOPICS.values())
    mark = {"title": "Eksāmens", "percent": 100, "examiner": "Māris", "is_supervised": True, "was_changed": True}
    row = {
        **dict.fromkeys(["name", "course", "school"], NAME[:characters]),
        **dict.fromkeys(
            ["house_dated", "issued_at", "first_issued_at", "passed_on", "issued_on", "expires_on"], "2020-01-01"
        ),
        **dict.fromkeys(["revoked_by_name", "revoked_because", "time_zone"], ""),
        "serial_suffix": "WWWWWW",
        "token": f"{marks}-{characters}",
        "student_id": "2020-000123",
        "games": "[]",
        "wording": json.dumps({"en": {"games": "Seven-Card Stud", "topics": topics, "rulebook": "Classic"}}),
        "house_version": 1,
        "marks": json.dumps([mark] * marks),
        "final_percent": 100,
        "final_was_changed": True,
        "examiner": "Ilze",
    }
    columns, places = ", ".join(row), ", ".join("?" * len(row))
    query(server, f"INSERT INTO certificates_certificate ({columns}) VALUES ({places})", *row.values())


def test_a_certificate_fits_one_page(device, server, tmp_path):
    page = become_instructor(device, server)
    page.locator("[name=language][value=lv]").dispatch_event("click")
    page.locator("html[lang=lv]").wait_for()
    for number, fullest in enumerate(FULLEST, 1):
        store_certificate(server, *fullest)
        page.goto(f"{server.url}/certificates/{number}/")
        page.evaluate(ADD_QR)

        printout = print_out(page, tmp_path / "certificate.pdf", "Letter")

        assert (len(printout.pages), printout.text.count("100%")) == (1, fullest[0] + 1), fullest


def test_a_stranger_s_phone_follows_the_printed_code_through_the_proxy(device, tmp_path):
    find_nginx()
    port = free_port()
    public = f"https://127.0.0.1:{port}"
    trusting = partial(device, ignore_https_errors=True)

    with (
        Server(tmp_path / "public", STUD_TUTOR_PUBLIC_URL=public) as server,
        nginx(tmp_path, port, free_port(), server, server),
    ):
        page = become_instructor(trusting, server)
        store_certificate(server, 6, 32)
        query(server, "UPDATE certificates_certificate SET expires_on = '2099-01-01', token = ?", new_token())
        page.goto(f"{public}/certificates/1/")
        page.emulate_media(media="print")
        page.screenshot(path=(picture := tmp_path / "certificate.png"), full_page=True)

        [link] = decoded(picture)
        phone = trusting(link)

        assert link.startswith(f"{public}/verify/")
        expect(phone.locator(".verified")).to_have_text("Valid")
        expect(phone.locator("main")).to_contain_text(NAME[:32])

        page.emulate_media(media="screen")
        page.get_by_text("Revoke this certificate").click()
        page.locator("#revoking").get_by_label("Why").fill("Issued in error")
        page.get_by_role("button", name="Revoke it").click()
        expect(page.locator(".stamp")).to_have_text("Revoked")
        phone.reload()
        expect(phone.locator(".verified")).to_have_text("Revoked")
