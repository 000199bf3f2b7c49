"""Every printable page, as a PDF in both languages."""

import json
import os
import re
import shutil
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from django.utils import translation
from django.utils.translation import gettext
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, answer, query
from tests.browser.paper import print_out
from tests.driving.server import Server
from tests.factories import scenario, three_items
from tests.migrated import migrated_folder
from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.room import Room
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.words.games import game_name
from tutor.drills.words.house import PRESET_NAMES
from tutor.library.items import Recipe, Scenario
from tutor.library.set_file import SetFile, write_set
from tutor.school.table import table_name
from tutor.stud.games import GAMES, Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import PRESETS, SWITCHES
from tutor.stud.phh import write_hand
from tutor.stud.stakes import SPREADS, STAKES

pytestmark = pytest.mark.browser
SAMPLE_CLASS = "Sample class (simulated)"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """The sample school, which all these tests share."""
    if not shutil.which("pdftotext"):
        (pytest.fail if os.environ.get("REQUIRE_TOOLS") else pytest.skip)("there is no pdftotext on PATH")
    school = Server(migrated_folder(tmp_path_factory.mktemp("printing") / "data"))
    school.password = re.search(r"password: (.+)", school.run("demo").stdout)[1]
    with school:
        yield school
        assert "Traceback" not in school.output


@pytest.fixture(params=[pytest.param("en", marks=pytest.mark.sweep), "lv"])
def language(request):
    with translation.override(request.param):
        yield request.param


@pytest.fixture
def page(device, server, language):
    """The sample's instructor, signed in."""
    page = device(f"{server.url}/sign-in/", DESKTOP, locale=language)
    page.locator("[name=username]").fill("sample")
    page.locator("[name=password]").fill(server.password)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return page


@pytest.fixture
def printed(tmp_path):
    def checked(page, name="page", paper="A4"):
        printout = print_out(page, tmp_path / f"{name}.pdf", paper)
        assert not printout.faults, printout.faults
        assert not {gettext("Print"), gettext("Sign out")} & set(printout.text.split())
        return printout

    return checked


def open_set(page, server, items):
    page.goto(f"{server.url}/sets/")
    content = write_set(SetFile("Friday", "", items)).encode()
    page.locator("[type=file]").set_input_files({"name": "set.toml", "mimeType": "text/plain", "buffer": content})
    page.locator("[name=import]").click()
    page.wait_for_url(re.compile(r"/sets/\d+/"))


def follow(page, english):
    with page.expect_navigation():
        page.get_by_role("link", name=gettext(english), exact=True).first.click()


def wordiest(house):
    """With every switch changed, each rule also says that it is the house's choice."""
    return replace(
        house, **{name: next(one for one in SWITCHES[name] if one != getattr(house, name)) for name in SWITCHES}
    )


EVERYTHING = {"topics": tuple(TOPICS), "stakes": (STAKES["10/20"].raked(), SPREADS["1-5"])}
LONGEST_CARD = [Syllabus(wordiest(PRESETS["classic"]), tuple(GAMES.values()), **EVERYTHING)]
EVERY_CARD = [
    *(Syllabus(house, (game,)) for house in PRESETS.values() for game in GAMES.values()),
    *(Syllabus(house, tuple(GAMES.values())) for house in PRESETS.values()),
    *(Syllabus(wordiest(house), tuple(GAMES.values()), **EVERYTHING) for house in PRESETS.values()),
]


@pytest.mark.parametrize(
    "tables", [LONGEST_CARD, pytest.param(EVERY_CARD, marks=pytest.mark.sweep)], ids=["longest", "every"]
)
def test_the_dealer_s_card_fits_one_page(page, server, printed, tables):
    for table, paper in product(tables, ["A4", "Letter"]):
        query(server, "UPDATE accounts_user SET syllabus = ? WHERE username = 'sample'", json.dumps(table.stored()))
        page.goto(f"{server.url}/card/")

        card = printed(page, paper, paper)

        assert len(card.pages) == 1
        assert table_name(table) in card.text


@pytest.mark.parametrize("each", [1, pytest.param(8, marks=pytest.mark.sweep)])
def test_a_worksheet_of_every_drill_and_its_key(page, server, printed, each):
    items = [*three_items(), *(Recipe(each, drill=drill) for drill in DRILLS)]
    count = sum(item.length for item in items)
    open_set(page, server, items)

    follow(page, "Worksheet")
    code, sheet = page.locator("h1 .code").inner_text(), printed(page, "sheet")
    prompts = [" ".join(prompt.split()[:3]) for prompt in page.locator(".prompt").all_inner_texts()]
    answerable = page.locator(".sheet > div").filter(has=page.locator(".panel :is(.answer-line, input, .option)"))
    expect(answerable).to_have_count(count)
    follow(page, "Answer key")
    key = printed(page, "key")

    assert [prompt.partition(".")[0] for prompt in prompts] == [str(number + 1) for number in range(count)]
    assert prompts[0] in sheet.pages[0]
    assert len(sheet.pages) <= count / 2
    assert len(key.pages) <= 1 + count / 8
    assert all(code in one.pages[0] and SAMPLE_CLASS in one.pages[0] for one in (sheet, key))
    assert ("It came up on Friday" in sheet.text, "It came up on Friday" in key.text) == (False, True)


@pytest.mark.parametrize("language", ["en"], indirect=True)
def test_a_question_that_is_answered_by_seat_has_a_line_to_answer_on(page, server):
    open_set(page, server, [scenario("bring-in")])
    follow(page, "Worksheet")
    page.emulate_media(media="print")

    line = page.locator(".sheet .answer-line").first

    assert line.bounding_box()["width"] > 80
    assert line.evaluate("line => getComputedStyle(line, '::after').borderBottomStyle") != "none"


def test_the_deck_order_of_a_full_table_names_its_game_and_stakes(page, server, printed):
    builder = HandBuilder(Random(0), Room(RAZZ, PRESETS["tda"], (STAKES["10/20"],)), 8, 8)
    builder.play_to(Street.SEVENTH)
    open_set(page, server, [Scenario("Full table", "first-to-act", write_hand(builder.hand))])
    follow(page, "Deck order")

    deck = printed(page)

    assert len(deck.pages) <= 2
    for fact in (game_name(RAZZ), "10/20", f"{gettext('Ante')}: 1", f"{gettext('Bring-in')}: 3", PRESET_NAMES["tda"]):
        assert str(fact) in deck.pages[0]


def test_no_slip_is_split_between_pages(page, server, printed):
    page.goto(f"{server.url}/classes/1/slips/")
    slips = [(slip.inner_text(), slip.locator(".code").inner_text()) for slip in page.locator(".slip").all()]

    printout = printed(page)

    assert len(slips) == 12
    assert len(printout.pages) <= 2
    for text, code in slips:
        name = re.search(r"Sample trainee \d+", text)[0]
        assert any(name in one and code in one for one in printout.pages)


def test_an_audition_s_result(device, server, language, printed):
    page = device(f"{server.url}/audition/", DESKTOP, locale=language)
    page.locator("main form button.primary").click()
    for right in (True, False):
        answer(page, server, right)
    page.get_by_text(gettext("Finish early")).click()
    page.get_by_role("button", name=gettext("Hand in now")).click()
    page.locator("[data-print]").wait_for()

    result = printed(page)

    assert len(result.pages) <= 2
    assert all(gettext(text) in result.pages[0] for text in ("Mock audition", "Pass mark", "Name"))


def test_an_instructor_s_report_of_a_sitting(page, server, printed):
    page.goto(f"{server.url}/classes/1/gradebook/")
    page.get_by_role("link", name="Sample set: fourth street").click()
    with page.expect_navigation():
        page.locator("a[href*='/sittings/']").first.click()

    report = printed(page)

    assert len(report.pages) == 1
    assert all(text in report.text for text in ("Sample trainee 01", "Sample set: fourth street", gettext("Pass mark")))
