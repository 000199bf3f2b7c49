import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.driving import become_instructor

pytestmark = pytest.mark.browser


def test_a_backup_shows_that_it_is_under_way_and_can_be_cancelled_or_fail(device, server):
    page, held = become_instructor(device, server), []
    page.goto(f"{server.url}/backup/")
    button, working = page.get_by_role("button", name="Download a backup"), page.get_by_text("Working on it")
    page.route("**/backup/", lambda route: held.append(route))

    button.dblclick()
    expect(working).to_be_visible()
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Cancel").click()
    expect(working).to_be_hidden()
    assert len(held) == 1

    page.unroute("**/backup/")
    page.reload()
    with page.expect_download() as download:
        button.click()
    assert re.fullmatch(r"stud-tutor-[\d-]+\.zip", download.value.suggested_filename)
    assert "manifest.json" in zipfile.ZipFile(download.value.path()).namelist()
    expect(working).to_be_hidden()

    page.reload()
    page.context.clear_cookies()
    button.click()
    expect(page.locator("#download-failed")).to_contain_text("This page has expired")


def test_an_export_keeps_its_latvian_name(device, server):
    page = become_instructor(device, server)
    page.goto(f"{server.url}/classes/")
    page.get_by_label("Name of the class").fill("Rīta grupa")
    page.get_by_role("button", name="Create the class").click()
    page.locator("nav.tabs").get_by_role("link", name="Gradebook").click()

    with page.expect_download() as download:
        page.get_by_role("link", name="Gradebook (xlsx)").click()

    assert download.value.url.startswith("blob:")
    assert re.fullmatch(r"Rīta grupa.*\.xlsx", download.value.suggested_filename)
