import pytest
from playwright.sync_api import expect

from tests.browser.driving import become_instructor, fits, query
from tests.browser.wifi import intercept_posts

pytestmark = pytest.mark.browser

SHEET = "**/sheet/"


@pytest.fixture
def page(device, server):
    """An examiner's phone, at the start of a try."""
    page = become_instructor(device, server)
    query(
        server,
        """INSERT INTO school_enrolment (school_class_id, user_id, listed_name, sort_name, student_id, extra_time, joined_at)
        SELECT 1, id, name, name, '', 0, created_at FROM accounts_user""",
    )
    page.set_viewport_size({"width": 360, "height": 640})
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Practical tests").click()
    page.get_by_role("link", name="A new practical test").click()
    page.get_by_label("Title").fill("First table")
    page.get_by_label("Players in a scripted hand").select_option("3")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Examine").click()
    expect(page.locator("[data-status]")).to_have_text("All saved")
    return page


def fail_the_pace(page):
    page.get_by_role("button", name="Points").click()
    page.get_by_role("group", name="Steady pace").get_by_label("Fault").check()
    page.get_by_role("button", name="Pass all").click()
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("[data-status]")).to_contain_text("The mark is sent when the connection is back")


def finished_tries(server):
    return query(server, "SELECT count(finished_at) FROM assessment_practicalresult")[0][0]


def sign_out(page, server):
    page.goto(f"{server.url}/account/")
    page.get_by_role("button", name="Sign out").first.click()


def test_an_examiner_s_taps_outlast_a_lost_connection_and_a_reload(page):
    status, step = page.locator("[data-status]"), page.locator("[data-step]:visible")
    page.get_by_role("button", name="Start the hand").click()
    expect(step).to_contain_text("Pull in the antes")
    expect(status).to_have_text("All saved")

    page.route(SHEET, lambda route: route.abort() if route.request.method == "POST" else route.continue_())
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
    page.unroute(SHEET)

    expect(page.get_by_text("95% Passed")).to_be_visible()
    expect(page.locator("main")).to_contain_text("Rushed fifth street")
    expect(page.locator("main")).to_contain_text("Pull in the antes")
    assert page.evaluate("localStorage.length") == 0


def test_waiting_marks_outlast_signing_out_and_are_sent_from_any_page_by_their_examiner_alone(page, server):
    sign = page.locator(".waiting-marks")
    intercept_posts(page, SHEET, status=404)
    fail_the_pace(page)
    page.goto(f"{server.url}/rules/")
    expect(sign).to_contain_text("They are sent when the connection is back")
    assert fits(page)

    sign_out(page, server)
    expect(sign).to_contain_text("once their examiner has signed in again")
    page.unroute(SHEET)
    posts = []
    page.on("request", lambda request: request.url.endswith("/sheet/") and posts.append(request))
    page.goto(f"{server.url}/account/")
    page.get_by_label("Your name").fill("Anna")
    page.get_by_label("Username").fill("anna")
    page.get_by_label("New password").fill("fourth street 4")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Your account is saved.")).to_be_visible()
    query(server, "UPDATE accounts_user SET role = 'instructor'")
    page.reload(wait_until="networkidle")
    assert (sign.count(), posts) == (0, [])

    sign_out(page, server)
    page.get_by_role("link", name="Sign in").first.click()
    page.get_by_label("Username").fill("ilze")
    page.get_by_label("Password", exact=True).fill("seventh street 7")
    page.get_by_role("button", name="Sign in").click()
    expect(sign).to_contain_text("have been sent")
    sign.get_by_role("link", name="Open the try").click()
    expect(page.get_by_text("95% Passed")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0


def test_waiting_marks_never_go_to_another_try_with_the_same_id_and_their_refusal_stays_until_read(page, server):
    sign = page.locator(".waiting-marks")
    intercept_posts(page, SHEET)
    fail_the_pace(page)
    page.goto(f"{server.url}/rules/")
    query(server, "UPDATE assessment_practicalresult SET started_at = datetime(started_at, '-1 day')")
    page.unroute(SHEET)

    expect(sign).to_contain_text("could not all be saved")
    page.reload()
    sign.get_by_role("button", name="Close").click()

    expect(sign).to_have_count(0)
    assert finished_tries(server) == page.evaluate("localStorage.length") == 0
