"""How the table is laid out, and how it moves."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, lower_shield, put_question, query, start_drill, stop_animations
from tests.browser.screens import LAPTOP, SMALL_PHONE
from tests.driving.tables import a_showdown, a_split_pot, eight_dealt_in, eight_full_boards, first_such
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.stud.games import GAMES
from tutor.stud.games.stud_8 import STUD_8

pytestmark = pytest.mark.browser

RANK_HEIGHTS = """() => [...document.querySelectorAll(".hand text")].map((rank) => {
    const pen = document.createElement("canvas").getContext("2d"), style = getComputedStyle(rank);
    pen.font = `${style.fontWeight} ${parseFloat(style.fontSize) * 10}px ${style.fontFamily}`;
    return pen.measureText(rank.textContent).actualBoundingBoxAscent / 10 * rank.getScreenCTM().a;
})"""

# Things of different owners that lie on each other, and bets that are nearer to another seat than to their own.
MUDDLES = """() => {
    const things = ".card, .plate, .words, .in-front .chips, .pot, .rake .chips, .back, .chip-tray";
    const isSeen = (thing) => thing.checkVisibility({opacityProperty: true});
    const all = [...document.querySelectorAll(`.felt :is(${things})`)].filter(isSeen).map((thing) => (
        {thing, owner: thing.closest(".seat, .middle, .dealer"), box: thing.getBoundingClientRect()}
    ));
    const name = ({thing, owner}) => `${thing.classList[0]} of ${owner.dataset.piece ?? owner.className}`;
    const apart = (a, b) => [Math.max(a.left - b.right, b.left - a.right), Math.max(a.top - b.bottom, b.top - a.bottom)];
    const distance = (a, b) => Math.hypot(...apart(a.box, b.box).map((gap) => Math.max(gap, 0)));
    const muddles = all.flatMap((a, index) => all.slice(index + 1)
        .filter((b) => a.owner !== b.owner && Math.max(...apart(a.box, b.box)) < -4)
        .map((b) => `${name(a)} lies on ${name(b)}`));
    const seated = all.filter(({thing}) => thing.matches(".hand .card, .plate"));
    for (const bet of all.filter(({thing}) => thing.matches(".bet *"))) {
        const nearest = seated.reduce((best, one) => distance(bet, one) < distance(bet, best) ? one : best);
        if (nearest.owner !== bet.owner && bet.owner.querySelector(".card")) {
            muddles.push(`${name(bet)} is nearest to ${name(nearest)}`);
        }
    }
    if (document.documentElement.scrollWidth > innerWidth) muddles.push("scrolls sideways");
    return muddles;
}"""


@pytest.fixture
def showing(device, server):
    def open_page(question, viewport=SMALL_PHONE, frozen=False, **options):
        page = device(server.url, viewport, **options)
        start_drill(page, "bring-in")
        if frozen:
            stop_animations(page)
        put_question(page, server, question)
        return page

    return open_page


def muddles(page, server, questions):
    for question in questions:
        put_question(page, server, question)
        for size in (SMALL_PHONE, LAPTOP):
            page.set_viewport_size(size)
            where = (question.situation.drill, len(question.hand.players), size["width"])
            yield from ((*where, muddle) for muddle in page.evaluate(MUDDLES))


def test_eight_full_boards_are_legible_on_a_small_phone_and_the_table_fills_a_laptop(showing):
    page = showing(eight_full_boards())

    heights, felt = page.evaluate(RANK_HEIGHTS), page.locator(".felt").bounding_box()
    assert len(heights) == 32
    assert min(heights) >= 14
    assert felt["width"] < felt["height"] <= SMALL_PHONE["height"] - felt["y"]

    page.set_viewport_size(LAPTOP)
    felt = page.locator(".felt").bounding_box()
    assert felt["width"] * felt["height"] > 0.45 * LAPTOP["width"] * LAPTOP["height"]
    assert felt["y"] + felt["height"] <= LAPTOP["height"]


@pytest.mark.parametrize(("hands", "seats"), [(8, 8), (7, 7)])
def test_a_full_showdown_is_legible_on_a_small_phone_above_the_chips_to_push(showing, server, hands, seats):
    page = showing(a_showdown(hands, seats), reduced_motion="reduce")

    heights, felt = page.evaluate(RANK_HEIGHTS), page.locator(".felt").bounding_box()
    assert len(heights) >= 6 * hands
    assert min(heights) >= 14
    assert felt["y"] + felt["height"] <= page.locator(".dock").bounding_box()["y"]
    assert page.evaluate(MUDDLES) == []

    answer(page, server, right=False)
    assert page.evaluate(MUDDLES) == []


def has_wide_bets_at_the_far_end(question):
    hand = question.hand
    return all(hand.setup.stakes.money(player.bet) == 800 for player in hand.players[2:6])


def test_at_any_number_of_seats_nothing_lies_on_a_neighbour_and_each_bet_is_by_its_seat(showing, server):
    page = showing(eight_dealt_in(), reduced_motion="reduce")
    questions = [first_such("legal-bets", lambda one: one.hand.round.to_match, seats) for seats in range(2, 9)]
    questions.append(first_such("short-stub", has_wide_bets_at_the_far_end))

    assert list(muddles(page, server, [*questions, eight_dealt_in(), eight_full_boards(), a_split_pot()])) == []


@pytest.mark.parametrize(
    "games", [[STUD_8], pytest.param([*GAMES.values()] * 3, marks=pytest.mark.sweep)], ids=["one", "nine"]
)
def test_nor_in_any_drill(showing, server, games):
    page, rng = showing(eight_dealt_in(), reduced_motion="reduce"), Random(1)
    questions = [deal_question(rng, Room(game), drill) for drill in DRILLS for game in games]

    assert list(muddles(page, server, questions)) == []


def test_the_table_comes_back_into_view_with_the_verdict_on_a_long_form(showing, server):
    page = showing(deal_question(Random(1), Room(), "read-hand"), reduced_motion="reduce")
    answer(page, server, right=False)

    expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
    expect(page.locator(".felt")).to_be_in_viewport(ratio=0.8)


def test_the_round_is_played_and_can_be_skipped_and_replayed_and_ends_as_the_still_table(showing):
    page = showing(eight_dealt_in(), frozen=True)
    expect(page.locator(".seat .card").first).to_have_css("opacity", "0")
    moved = "document.querySelector('.table').getAnimations({subtree: true}).flatMap(a => a.effect.getKeyframes())"
    properties = {name for frame in page.evaluate(moved) for name in frame}
    assert properties - {"offset", "computedOffset", "easing", "composite"} == {"opacity", "transform"}

    page.locator(".shield").evaluate("shield => shield.remove()")
    page.get_by_role("button", name="Skip").click()
    still = page.locator(".felt").inner_html()
    expect(page.locator(".ghost")).to_have_count(0)
    expect(page.locator(".seat .card").first).to_have_css("opacity", "1")

    page.get_by_role("button", name="Replay").click()
    expect(page.locator(".ghost").first).to_be_attached()
    lower_shield(page)
    expect(page.get_by_role("button", name="Replay")).to_be_visible()
    assert page.locator(".felt").inner_html() == still


def test_the_answer_clock_starts_when_the_round_has_been_played(showing, server):
    page = showing(eight_dealt_in(), frozen=True)
    page.wait_for_timeout(1500)
    played_until = page.evaluate("performance.now()")

    with page.expect_request(lambda request: request.method == "POST") as sent:
        answer(page, server)

    # The moment before the play begins is counted too, but it is far shorter than the play.
    since_the_play = page.evaluate("performance.now()") - played_until
    assert int(sent.value.post_data_json["visible"]) < since_the_play + 1000


def test_against_a_clock_the_round_is_played_only_on_request(showing, server):
    page = showing(eight_dealt_in(), frozen=True)
    expect(page.locator(".playing")).to_have_count(1)

    page.goto(f"{server.url}/speed/")
    page.locator("main form button.primary").click()
    expect(page.locator("[data-left]")).to_be_visible()
    put_question(page, server, eight_dealt_in())

    expect(page.get_by_role("button", name="Replay")).to_be_visible()
    expect(page.locator(".playing")).to_have_count(0)


@pytest.mark.parametrize("options", [{"reduced_motion": "reduce"}, {"java_script_enabled": False}], ids=str)
def test_with_reduced_motion_or_no_scripts_the_table_is_still(showing, options):
    question = eight_dealt_in()
    page = showing(question, frozen=True, **options)

    expect(page.locator(".seat .card:visible")).to_have_count(3 * len(question.hand.live))
    expect(page.locator(".playing, [data-replay]:visible")).to_have_count(0)


def test_a_tap_on_chips_cuts_them_for_counting_but_never_takes_the_place_of_a_tap_on_a_seat(showing, server):
    question = first_such("next-to-act", lambda one: sum(p.put_in - p.bet for p in one.hand.players) == 12)
    page = showing(question, reduced_motion="reduce")
    lower_shield(page)
    heights = "stacks => stacks.map((stack) => Number(stack.dataset.height))"

    page.locator(".pot .chips").click()
    assert page.locator("dialog .chip-stack").evaluate_all(heights) == [5, 5, 2]
    page.keyboard.press("1")
    page.get_by_role("button", name="Close").click()

    page.locator(".table").evaluate("table => delete table.dataset.cuts")
    page.locator(".pot .chips").click()
    assert page.locator("dialog .chip-stack").evaluate_all(heights) == [12]
    page.keyboard.press("Escape")
    assert query(server, "SELECT count(answered_at) FROM practice_attempt") == [(0,)]

    page.locator("button.seat .chips").first.click()
    expect(page.locator(".answered")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)
