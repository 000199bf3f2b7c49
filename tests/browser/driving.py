"""Answers questions as a person would. The keys are looked up in the server's database, since no page has them."""

import json
import re
import sqlite3
from contextlib import closing
from random import Random
from urllib.parse import urljoin
from uuid import uuid4

from playwright.sync_api import expect

from tests.driving.forms import form_for
from tutor.drills.question import FORMAT, Question, Shape
from tutor.drills.simulated import simulated_answer
from tutor.sittings.models import StoredHand, StoredQuestion
from tutor.stud.phh import write_hand

FLAGS = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --no-proxy-server".split()  # noqa: SIM905
# Chromium loads two pages of its own for each window's address bar, which costs more than a short test does.
_ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"
# The flag replaces Playwright's own, so those of its features that would reach the network or change timing are repeated.
_AS_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,"
    "ThirdPartyStoragePartitioning,Translate"
)
FLAGS.append(f"--disable-features={_ADDRESS_BAR},SpareRendererForSitePerProcess,{_AS_PLAYWRIGHT}")
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}


def query(server, sql, *values):
    with closing(sqlite3.connect(server.folder / "stud-tutor.sqlite3", timeout=30)) as database, database:
        return database.execute(sql, values).fetchall()


def _question(server, finding_its_id, *values):
    [(format, content, phh, moment)] = query(
        server,
        f"""SELECT format, content, phh, moment FROM practice_storedquestion AS question
        JOIN practice_storedhand AS hand ON hand.id = hand_id WHERE question.id = ({finding_its_id})""",
        *values,
    )
    stored = StoredQuestion(format=format, content=json.loads(content), hand=StoredHand(phh=phh), moment=moment)
    return Question.from_stored(stored.whole())


def question_on(page, server):
    attempt_id = page.locator("form[data-answer]").get_attribute("data-answer")
    return _question(server, "SELECT question_id FROM practice_attempt WHERE id = ?", attempt_id)


def put_question(page, server, question):
    """Puts it in the place of the question that is open on the page."""
    digest, attempt_id = uuid4().hex, page.locator("form[data-answer]").get_attribute("data-answer")
    query(server, "INSERT INTO practice_storedhand (digest, phh) VALUES (?, ?)", digest, write_hand(question.hand))
    query(
        server,
        """INSERT INTO practice_storedquestion (digest, format, hand_id, moment, hand_identity, content)
        SELECT digest, ?, id, ?, '', ? FROM practice_storedhand WHERE digest = ?""",
        *(FORMAT, len(question.hand.actions), json.dumps(question.content()), digest),
    )
    latest = "SELECT max(id) FROM practice_storedquestion"
    query(server, f"UPDATE practice_attempt SET question_id = ({latest}) WHERE id = ?", attempt_id)
    page.reload()


def live_question(server):
    return _question(server, "SELECT question_id FROM classroom_round ORDER BY id DESC LIMIT 1")


def wrong_answer(question):
    return simulated_answer(question, Random(0), list(question.traps), error_rate=0 if question.traps else 1)


def choose_game(page, code):
    """On the page of their table."""
    page.locator(f"[name=games][value='{code}']").check()
    for other in page.locator(f"[name=games]:not([value='{code}'])").all():
        other.uncheck()
    with page.expect_navigation():
        page.locator("main .primary").click()


def start_drill(page, drill):
    page.goto(urljoin(page.url, "/practise/"))
    page.locator(f"[name=drill][value={drill}]").click()
    expect(page.locator("form[data-answer]")).to_be_visible()


def stop_animations(page):
    """From now on a shield stays up until it is lowered, however slow the machine."""
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})


def tap_again(page, control, key):
    """As the second half of a double tap does, 200 ms after the control appeared, and without waiting for anything."""
    page.evaluate("document.getAnimations().forEach((animation) => { animation.currentTime = 200 })")
    control.evaluate("control => control.scrollIntoView({block: 'center'})")
    box = control.bounding_box()
    page.keyboard.press(key)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def lower_shield(page):
    """Skips the moment in which a new question takes no tap or key."""
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")


def enter(page, question, answer, press=lambda control: control.click()):
    """Taps and types the answer in, and sends it."""
    form = page.locator("form[data-answer]")
    lower_shield(page)
    if (folded := form.locator(".typing:not([open]) > summary")).count():
        press(folded)
    in_order = question.fields[0].shape is Shape.ORDER
    for name, values in form_for(question, answer).items():
        for value in values:
            if in_order and value != "none":
                press(form.locator(f"[data-append][value='{value}']"))
            elif (box := form.locator(f"input[name='{name}'][inputmode]")).count() and not in_order:
                press(box)
                page.keyboard.type(value)
            else:
                press(form.locator(f"[name='{name}'][value='{value}']"))
    if len(question.fields) > 1 or question.fields[0].shape not in (Shape.SEAT, Shape.AMOUNT, Shape.CHOICE):
        press(form.locator("[data-enter]"))


def answer(page, server, right=True, **how):
    question = question_on(page, server)
    number = page.locator("form[data-answer]").get_attribute("data-answer")
    enter(page, question, question.key if right else wrong_answer(question), **how)
    expect(page.locator(f"form[data-answer='{number}']")).to_have_count(0)
    return question


def go_on(page):
    lower_shield(page)
    page.locator(".onward [data-enter]").click()
    expect(page.locator(".answered")).to_have_count(0)


def answer_all(page, server):
    """To the result page, every one right."""
    asked = []
    expect(page.locator("form[data-answer]")).to_be_visible()
    while page.locator("form[data-answer]").count():
        assert fits(page)
        asked.append(answer(page, server))
        if page.locator(".answered").count():
            expect(page.locator(".panel .verdict.right").first).to_be_visible()
            go_on(page)
    return asked


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


def first_start_link(server):
    return re.findall(r"http\S+/invitation/\S+", server.output)[-1]


def become_instructor(device, server):
    page = device(first_start_link(server), DESKTOP)
    page.get_by_label("Your name").fill("Ilze")
    page.get_by_label("Username").fill("ilze")
    page.get_by_label("New password").fill("seventh street 7")
    page.get_by_role("button", name="Make an account").click()
    page.get_by_label("Name of the class").fill("Spring intake")
    page.get_by_role("button", name="Create the class").click()
    expect(page.get_by_role("heading", name="Class code")).to_be_visible()
    return page
