import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    DESKTOP,
    answer,
    answer_all,
    choose_game,
    enter,
    fits,
    go_on,
    lower_shield,
    query,
    question_on,
    start_drill,
)
from tests.shared import SHARED, needs_shared
from tutor.drills.catalogue import DRILLS
from tutor.stud.pots import build_pots

pytestmark = pytest.mark.browser
FIRST_THREE = {"bring-in", "first-to-act", "legal-bets"}


def answers_counted(page, server):
    page.goto(f"{server.url}/me/")
    return int(page.locator("#figures .figures li", has_text="Answers").locator("b").text_content())


@needs_shared
@pytest.mark.exhaustive
def test_generated_and_real_questions_on_a_phone_are_still_counted_after_a_restart(device, server):
    server.run("import_hands", *map(str, (SHARED / "hands/wsop").glob("*.phh")))
    page = device(server.url)
    for drill in FIRST_THREE:
        start_drill(page, drill)
        answer(page, server, right=False)
        expect(page.locator("#announcer")).to_contain_text("Not quite.")
        assert fits(page)

    page.goto(f"{server.url}/practise/")
    page.get_by_role("link", name="Real hands").click()
    page.get_by_role("button", name="Questions from any hand").click()
    real = []
    while set(real) != FIRST_THREE:
        expect(page.get_by_text("Transcribed by Juho Kim")).to_be_visible()
        assert fits(page)
        real.append(answer(page, server).situation.drill)
        go_on(page)

    server.kill()
    server.start()
    assert answers_counted(page, server) == 3 + len(real)
    page.get_by_text("Past mistakes").click()
    page.locator("#mistakes ul a").first.click()
    expect(page.locator(".answered")).to_contain_text("You said")


def test_reload_back_and_a_double_tap_neither_count_twice_nor_deal_anew(device, server):
    page = device(server.url)
    start_drill(page, "bring-in")
    first = question_on(page, server)
    page.reload()
    assert question_on(page, server) == first

    page.locator(f"button.seat[value='{first.key['player']}']").dblclick()
    go_on(page)
    second = question_on(page, server)
    page.go_back()
    expect(page.locator(".answered")).to_be_visible()
    go_on(page)

    assert question_on(page, server) == second
    assert answers_counted(page, server) == 1


def test_a_lost_connection_and_an_expired_sign_in_are_shown(device, server):
    page = device(server.url)
    start_drill(page, "bring-in")
    question = question_on(page, server)

    page.context.set_offline(True)
    enter(page, question, question.key)
    expect(page.locator("#error-banner")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    expect(page.locator("#error-banner")).to_be_hidden()
    answer(page, server)

    query(server, "DELETE FROM django_session")
    page.locator("[data-enter]").click()
    expect(page.locator("#error-banner")).to_contain_text("You are signed out")


def test_folded_explanations_are_open_only_while_the_page_is_printed(device, server):
    page = device(server.url)
    start_drill(page, "bring-in")
    answer(page, server)
    folded = page.locator("details.fold:not(.screen-only):not([open]) > summary")
    expect(folded.first).to_be_visible()
    page.evaluate("""addEventListener("beforeprint", () => {
        window.foldedOnPaper = document.querySelectorAll("details.fold:not([open])").length;
    })""")

    page.pdf()

    assert page.evaluate("foldedOnPaper") == 0
    expect(folded.first).to_be_visible()


def test_time_with_the_tab_hidden_is_not_counted(device, server):
    page = device(server.url)
    page.clock.install()
    start_drill(page, "bring-in")
    expect(page.locator("form[data-answer]")).to_be_visible()
    query(server, "UPDATE practice_attempt SET shown_at = datetime(shown_at, '-1 hour')")
    set_hidden = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    }"""

    page.clock.fast_forward("01:00")
    page.evaluate(set_hidden, True)
    page.clock.fast_forward("07:00")
    page.evaluate(set_hidden, False)
    answer(page, server)

    [(milliseconds,)] = query(server, "SELECT milliseconds FROM practice_attempt")
    assert 60_000 <= milliseconds < 180_000


@pytest.mark.exhaustive
def test_an_eight_handed_stud_8_hand_with_a_side_pot_is_dealt_at_360_px(device, server):
    page = device(f"{server.url}/me/table/")
    choose_game(page, "F7S/8")
    page.goto(f"{server.url}/deal/")
    page.get_by_label("Players", exact=True).select_option("8")
    page.get_by_label("Someone goes all-in").check()
    page.get_by_label("Higher level").check()
    page.get_by_role("button", name="Start dealing").click()
    answer(page, server, right=False)
    go_on(page)
    page.reload()

    asked = answer_all(page, server)

    assert (len(asked[-1].hand.players), asked[-1].situation.drill) == (8, "payout")
    assert len(build_pots(asked[-1].hand)) > 1
    expect(page.locator(".score")).to_have_text(f"{len(asked)} of {len(asked) + 1} right")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as PHH").click()
    assert '"next": "done"' in server.run("ruling", str(saved.value.path()), "--json").stdout


def by_keyboard(page):
    def press(control):
        """By its number key if it has one, and otherwise by tabbing to it."""
        if key := control.get_attribute("data-key"):
            if page.evaluate("document.activeElement.matches('input[inputmode]')"):
                page.keyboard.press("Tab")
            page.keyboard.press(key)
            return
        is_radio = control.get_attribute("type") == "radio"
        for _ in range(200):
            if control.evaluate("control => control === document.activeElement"):
                break
            in_its_group = is_radio and control.evaluate("control => control.name === document.activeElement.name")
            page.keyboard.press("ArrowDown" if in_its_group else "Tab")
        expect(control).to_be_focused()
        if not control.get_attribute("inputmode"):
            page.keyboard.press("Space" if control.get_attribute("type") in ("radio", "checkbox") else "Enter")

    return press


@pytest.mark.exhaustive
def test_a_whole_hand_and_every_drill_can_be_done_by_keyboard_alone(device, server):
    page = device(f"{server.url}/deal/", DESKTOP)
    press = by_keyboard(page)

    def answer_and_go_on():
        answer(page, server, press=press)
        expect(page.locator("#announcer")).to_contain_text("Right.")
        lower_shield(page)
        page.keyboard.press("Enter")
        expect(page.locator(".answered")).to_have_count(0)

    press(page.get_by_label("Someone goes all-in"))
    press(page.get_by_role("button", name="Start dealing"))
    expect(page.locator("form[data-answer]")).to_be_visible()
    while page.locator("form[data-answer]").count():
        answer_and_go_on()
    expect(page.locator(".figures")).to_contain_text("100%")

    for drill in DRILLS:
        page.goto(f"{server.url}/practise/")
        press(page.locator(f"[name=drill][value={drill}]"))
        page.wait_for_url(re.compile("/practice/"))
        answer_and_go_on()


@pytest.mark.exhaustive
def test_a_new_visitor_takes_a_lesson_practice_and_an_audition_in_latvian(device, server):
    page = device(server.url, locale="lv-LV")
    expect(page.locator("html")).to_have_attribute("lang", "lv")
    page.goto(f"{server.url}/lessons/the-deal/")
    page.locator("[data-enter]").click()
    answer_all(page, server)

    page.goto(f"{server.url}/practise/")
    page.locator(".five-minutes button").click()
    answer_all(page, server)

    page.goto(f"{server.url}/audition/")
    page.locator("main button.primary").click()
    answer(page, server, right=False)
    expect(page.locator(".verdict")).to_have_count(0)
    page.reload()
    for _ in range(35):
        answer(page, server)
    expect(page.locator("[data-paused] .clock")).to_have_text(re.compile(r"3\d:\d\d"))
    page.locator("[data-paused] summary").last.click()
    page.locator("[data-paused] form[action$='hand-in/'] button").click()

    expect(page.locator(".note.error")).to_be_visible()
    assert not re.search(r"\b(the|Passed|Accuracy|Right)\b", page.locator("main").inner_text())
    assert re.search(r"[0-9],[0-9]", page.locator(".figures").inner_text())


def test_a_drill_works_without_javascript(device, server):
    page = device(server.url, java_script_enabled=False)
    start_drill(page, "legal-bets")

    answer(page, server)

    expect(page.locator(".panel .verdict").first).to_have_text("Right.")


def test_no_word_breaks_in_a_figure(device, server):
    page = device(f"{server.url}/audition/", locale="lv-LV")
    lines_of_each_word = """() => [...document.querySelectorAll(".figures li")].flatMap(({lastChild: label}) =>
        [...label.data.matchAll(/\\S+/g)].map((word) => {
            const range = new Range();
            range.setStart(label, word.index);
            range.setEnd(label, word.index + word[0].length);
            return range.getClientRects().length;
        }))"""

    expect(page.locator(".figures")).to_contain_text("Nokārtošanas")
    assert set(page.evaluate(lines_of_each_word)) == {1}
