"""axe on every kind of page: in the light theme on a phone, and in the dark theme on a desktop."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, answer, first_start_link, fits, lower_shield, query, start_drill
from tutor.drills.catalogue import DRILLS

pytestmark = pytest.mark.browser
WCAG = {
    "runOnly": {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]},
    "resultTypes": ["violations"],
}

TABS = "/ /practise/ /box/ /rules/ /me/"
OPEN_PAGES = f"""{TABS} /sign-in/ /join/ /account/ /settings/ /path/ /lessons/antes/ /lessons/dealing-errors/
    /units/betting/checkpoint/ /units/betting/hand/ /rules/?q=raise /rules/bet.cap/ /presets/ /glossary/ /card/ /floor/
    /speed/ /audition/ /deal/ /real/ /me/table/ /me/goal/ /placement/ /no-such-page/"""
CLASS_PAGES = """/ /people/ /people/2/ /slips/ /roster/ /house-rules/ /stakes/ /syllabus/ /settings/ /copy/ /assignments/
    /assignments/new/ /assignments/1/ /gradebook/ /trainees/2/ /attempts/1/ /practicals/ /practicals/2/ /practicals/2/edit/
    /practical-results/1/ /weights/ /certificates/ /certificates/terms/ /log/ /live/"""
SET_PAGES = "/ /1/ /1/items/1/ /1/items/2/ /1/new/recipe/ /1/items/1/deck/ /1/worksheet/ /1/worksheet/?key"


def tour(device, server, **look):
    """Yields each page in turn."""

    def visit(page, paths, prefix=""):
        for path in paths.split():
            page.goto(f"{server.url}{prefix}{path}")
            yield page

    invitation = first_start_link(server)
    # The sample is one long write, which would lock a running server out.
    server.kill()
    password, code = re.search(r"password: (\S+)\n.* enter (\S+)", server.run("demo").stdout).groups()
    server.start()
    [(class_code,)] = query(server, "SELECT code FROM school_schoolclass WHERE id = 1")
    yield (trainee := device(invitation, **look))
    yield from visit(trainee, f"{OPEN_PAGES} /join/{class_code}/ /slip/{code}/")
    trainee.locator("main button").click()
    yield from visit(trainee, f"{TABS} /path/ /marks/ /assignments/1/ /account/delete/")
    for drill in DRILLS:
        start_drill(trainee, drill)
        yield trainee
        answer(trainee, server, right=False)
        yield trainee
    trainee.get_by_role("link", name="Report a wrong answer").click()
    yield trainee
    yield from visit(trainee, "/me/ /audition/")
    trainee.locator("main button").click()
    trainee.get_by_text("Finish early").click()
    yield trainee
    trainee.get_by_role("button", name="Hand in now").click()
    yield trainee
    trainee.goto(f"{server.url}/floor/?game=F7S&rules=mine&stakes=1_3_10_20_1&players=8")
    trainee.goto(f"{trainee.url}&do=random")
    yield trainee

    teacher = device(f"{server.url}/sign-in/", **look)
    teacher.get_by_label("Username").fill("sample")
    teacher.get_by_label("Password").fill(password)
    teacher.locator("main").get_by_role("button", name="Sign in").click()
    teacher.wait_for_url(re.compile("/classes/"))
    yield from visit(teacher, "/classes/ /certificates/ /certificates/1/ /real/add/ /editor/ /deployment/")
    yield from visit(teacher, SET_PAGES, "/sets")
    teacher.goto(f"{server.url}/classes/1/roster/")
    teacher.locator("[name=text]").fill("Anna Ozola\tanna@example.org")
    teacher.get_by_role("button", name="Preview").click()
    yield teacher
    yield from visit(teacher, CLASS_PAGES, "/classes/1")
    teacher.get_by_label("What to ask").select_option("first-to-act")
    teacher.get_by_role("button", name="Open the room").click()
    yield (
        projector := device(f"{server.url}/console/1/projector/", storage_state=teacher.context.storage_state(), **look)
    )
    yield from visit(trainee, f"/live/{query(server, 'SELECT token FROM classroom_liveclass')[0][0]}/ /")
    trainee.get_by_role("button", name="Join").click()
    for button, shows in (("next", "button.seat"), ("reveal", ".answered")):
        teacher.wait_for_timeout(700)
        teacher.locator(f"#press-{button}").click()
        for page in (teacher, projector, trainee):
            expect(page.locator(shows).first).to_be_visible()
            yield page
        if button == "next":
            trainee.locator("button.seat").first.click()
            expect(trainee.get_by_text("Saved.")).to_be_visible()
    yield from visit(teacher, "/console/1/report/")


def faults_of(pages):
    axe, faults = Axe(), []
    for page in pages:
        page.wait_for_load_state()
        lower_shield(page)
        for violation in axe.run(page, options=WCAG).response["violations"]:
            faults.append((page.url, violation["id"], [node["html"][:120] for node in violation["nodes"][:2]]))
        if not fits(page):
            faults.append((page.url, "scrolls sideways"))
    return faults


def test_a_question_its_feedback_and_the_five_tabs_in_both_themes_meet_wcag_on_a_phone(device, server):
    def pages():
        start_drill(page := device(server.url), "legal-bets")
        yield page
        answer(page, server, right=False)
        yield page
        for path in TABS.split():
            page.goto(f"{server.url}{path}")
            for theme in ("light", "dark"):
                page.emulate_media(color_scheme=theme)
                yield page

    assert faults_of(pages()) == []


def with_every_third_on_a_dark_desktop_too(pages):
    for number, page in enumerate(pages):
        yield page
        if number % 3 == 0:
            page.set_viewport_size(DESKTOP)
            page.emulate_media(color_scheme="dark")
            yield page
            page.set_viewport_size(PHONE)
            page.emulate_media(color_scheme="light")


@pytest.mark.exhaustive
def test_no_page_violates_wcag_or_scrolls_sideways_on_a_phone(device, server):
    pages = tour(device, server, viewport=PHONE, color_scheme="light")

    assert faults_of(with_every_third_on_a_dark_desktop_too(pages)) == []


@pytest.mark.sweep
def test_nor_does_any_on_a_dark_desktop(device, server):
    assert faults_of(tour(device, server, viewport=DESKTOP, color_scheme="dark")) == []
