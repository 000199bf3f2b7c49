import pytest
from playwright.sync_api import expect

from tests.browser.driving import become_instructor, fits, query

pytestmark = pytest.mark.browser


def test_an_examiner_s_taps_outlast_a_lost_connection_and_a_reload(device, server):
    page = become_instructor(device, server)
    query(
        server,
        """INSERT INTO school_enrolment (school_class_id, user_id, listed_name, student_id, extra_time, joined_at)
        SELECT 1, id, name, '', 0, created_at FROM accounts_user""",
    )
    page.set_viewport_size({"width": 360, "height": 640})
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Practical tests").click()
    page.get_by_role("link", name="A new practical test").click()
    page.get_by_label("Title").fill("First table")
    page.get_by_label("Players in a scripted hand").select_option("3")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Examine").click()
    status, step = page.locator("[data-status]"), page.locator("[data-step]:visible")
    page.get_by_role("button", name="Start the hand").click()
    expect(step).to_contain_text("Pull in the antes")
    expect(status).to_have_text("All saved")

    page.route("**/sheet/", lambda route: route.abort() if route.request.method == "POST" else route.continue_())
    step.get_by_label("Fault").first.check()
    page.get_by_role("button", name="Points").click()
    point = page.get_by_role("group", name="Steady pace")
    point.get_by_label("Fault").check()
    point.get_by_label("What happened").fill("Rushed fifth street")
    expect(status).to_contain_text("Not sent yet")
    page.reload()
    expect(step.get_by_label("Fault").first).to_be_checked()
    page.get_by_role("button", name="Points").click()
    expect(point.get_by_label("What happened")).to_have_value("Rushed fifth street")
    assert fits(page)

    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_text("Mark every point first.")).to_be_visible()
    page.get_by_role("button", name="Pass all").click()
    page.get_by_role("button", name="Finish").click()
    expect(status).to_contain_text("The mark is sent when the connection is back")
    page.unroute("**/sheet/")

    expect(page.get_by_text("95% Passed")).to_be_visible()
    expect(page.locator("main")).to_contain_text("Rushed fifth street")
    expect(page.locator("main")).to_contain_text("Pull in the antes")
    assert page.evaluate("localStorage.length") == 0
