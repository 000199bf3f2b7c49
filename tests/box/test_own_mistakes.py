"""From Solo up, a card dealt early, a missed burn and the wrong bring-in stay on the table until they are ruled on."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from tests.box.seat import Seat
from tests.box.tables import DEEP, SHOWDOWN, deal_of, first_due, seeded_deal, to_the_dealer
from tests.factories import TraineeFactory
from tutor.box import models, shifts
from tutor.box.figures import figures_of
from tutor.box.levels import Level
from tutor.box.offers import remedies_on_offer
from tutor.box.own_mistakes.causes import left_on_the_table
from tutor.box.own_mistakes.felt import felt_at
from tutor.box.own_mistakes.review import stories_of
from tutor.box.own_mistakes.shots import shots_of
from tutor.box.verdicts import NOTHING, judge
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.acts.moment import REMEDY
from tutor.drills.incidents.incident import Incident, PlayerQuestion
from tutor.drills.syllabus import Syllabus
from tutor.sittings.models import record_of
from tutor.stud.games import Street
from tutor.stud.house import CLASSIC, PRESETS
from tutor.stud.mishaps import Mishap, Remedy, Settler
from tutor.stud.phh import read_hand
from tutor.stud.routine import Duty
from tutor.stud.stakes import STAKES
from tutor.ui.editor.steps import replayed_under
from tutor.ui.scene import scene_of

PUT_RIGHT = "remedy put-bring-in-right"
# Moments of the known hand.
FIRST_CALL, BEFORE_FOURTH, FOURTH_OUT, FIFTH_OUT, SIXTH_OUT, BEFORE_SEVENTH = 3, 7, 10, 16, 22, 25
WRONG_BRING_IN, MISSED_BURN, EARLY_CARD = (FIRST_CALL, "low 2"), (BEFORE_FOURTH, "deal-up"), (FOURTH_OUT, "deal-up")


@pytest.fixture
def seated(db, client_for):
    def take_the_box(house=CLASSIC, level="solo", incidents=None):
        user, table = TraineeFactory(), Syllabus(stakes=(STAKES["10/20"],), house=house)
        hand = replayed_under(deal_of(SHOWDOWN, DEEP).hand, house)
        prepared = shifts.PreparedShift(shifts.ShiftOptions(Level(level)), table, hand, incidents or {})
        return Seat(client_for(user), shifts.start_shift(user, prepared, table).pk)

    return take_the_box


def come_to(seat, at):
    """To the first duty of that moment that is not with the chips."""
    while (position := seat.next_stop()[1]).at < at or not position.due or position.due[0].duty is Duty.PULL_BETS:
        seat.send(seat.right)


def make(seat, at, word):
    come_to(seat, at)
    return seat.send(word)


def scene_at(position):
    return scene_of(position.moment.situation, felt_at(position))


def boards(seat):
    seats = scene_at(seat.dealt.position).seats
    return ["".join(str(card.face or "??") for card in one.upcards) for one in seats]


def burns(seat):
    return len(scene_at(seat.dealt.position).dealer.burns)


def errors(seat):
    return seat.sitting.attempts.filter(right=False).count()


def arrivals(frame):
    return {piece["id"]: piece["from"] for piece in frame["arrive"]}


def test_the_wrong_seat_posts_the_bring_in_and_gets_it_back(seated):
    seat = seated()
    reply = make(seat, *WRONG_BRING_IN)
    assert arrivals(reply["frames"][0])["bet-2"] == "stack-2"
    assert {PUT_RIGHT, "floor"} <= dict(reply["remedies"]).keys()

    first, posted, *_more = seat.send(PUT_RIGHT)["frames"]
    assert first["leave"]["bet-2"] == "stack-2"
    assert "The bring-in is on seat 1" in first["caption"]
    assert "bet-1" in arrivals(posted)


def test_calling_the_right_seat_puts_the_bring_in_right_too(seated):
    seat = seated()
    make(seat, *WRONG_BRING_IN)

    assert seat.send("low 1")["isRight"]


def test_without_a_burn_each_card_lands_a_seat_late_and_is_moved_back(seated):
    seat = seated()
    make(seat, *MISSED_BURN)
    first, *others = boards(seat)
    assert (others, burns(seat)) == (["9s2d", "Qh9h"], 0)
    assert first[2:] not in SHOWDOWN

    moved = arrivals(seat.send("floor")["frames"][-1])
    assert (boards(seat), burns(seat)) == (["2c2d", "9s9h", "Qh3s"], 1)
    assert moved == {"card--1-0": "board-1", "card-1-3": "board-2", "card-2-3": "board-3", "card-3-3": "deck"}


@pytest.mark.parametrize(
    ("house", "at"), [(CLASSIC, BEFORE_SEVENTH), (CLASSIC.with_own(Mishap.NO_BURN, Remedy.CARDS_STAND, None), 7)]
)
def test_cards_that_stand_leave_the_hand_a_burn_short(seated, house, at):
    seat = seated(house)
    make(seat, at, "deal-down" if at == BEFORE_SEVENTH else "deal-up")
    landed = boards(seat)
    ruling = seat.send("floor")["frames"][-1]["caption"]
    assert (boards(seat), ruling) == (landed, "Floor: “The cards stand.”")

    seat.finish_the_hand()
    assert (burns(seat), errors(seat)) == (3, 1)


def test_under_roberts_rules_an_early_card_is_set_aside_after_the_betting_and_the_dealer_burns_again(seated):
    seat = seated()
    make(seat, *EARLY_CARD)
    early = boards(seat)[0][4:]
    assert (len(early), early in SHOWDOWN, burns(seat)) == (2, False, 2)

    seat.send("floor")
    seat.deal_until(Duty.BURN)
    assert boards(seat)[0] == f"2c2d{early}"
    [frame] = seat.send("burn")["frames"]
    assert "and 2 more" in frame["note"]
    assert (boards(seat)[0], burns(seat)) == ("2c2d", 3)

    come_to(seat, BEFORE_SEVENTH)
    assert seat.send("count")["frames"][0]["caption"] == f"{52 - 18 - 3 - 4} cards in the stub."


def test_under_the_tda_an_early_card_goes_back_into_the_stub_and_its_burn_serves(seated):
    seat = seated(PRESETS["tda"])
    make(seat, *EARLY_CARD)
    assert seat.send("floor")["frames"][-1]["leave"]["card-1-4"] == "deck"

    seat.deal_until(Duty.DEAL)
    assert seat.send("burn")["frames"][0]["caption"] == "This street has had its burn."
    assert burns(seat) == 2
    seat.finish_the_hand()
    assert (burns(seat), errors(seat)) == (4, 1)


def test_an_early_card_that_is_dealt_down_shows_no_face(seated):
    seat = seated()
    [card] = (one for one in make(seat, SIXTH_OUT, "deal-down")["frames"][0]["arrive"] if one["id"] == "card-1-6")

    assert scene_at(seat.dealt.position).seats[0].cards[-1].face is None
    assert "back" in card["html"]


def test_an_early_burn_and_the_card_after_it_are_one_mistake(seated):
    seat = seated()
    come_to(seat, FOURTH_OUT)
    seat.send(seat.right)
    seat.send(seat.right)
    seat.send("burn", shown=0)
    reply = seat.send("deal-up", shown=0)

    assert ("remedies" in reply, errors(seat)) == (True, 1)


@pytest.mark.parametrize(
    ("house", "mistake", "right"),
    [
        (CLASSIC, WRONG_BRING_IN, PUT_RIGHT),
        (PRESETS["tda"], WRONG_BRING_IN, "floor"),
        (PRESETS["tda"], MISSED_BURN, "floor"),
        (CLASSIC.with_own(Mishap.NO_BURN, None, Settler.DEALER), MISSED_BURN, "remedy move-cards"),
        (CLASSIC.with_own(Mishap.PREMATURE_UPCARD, None, Settler.DEALER), EARLY_CARD, "remedy set-aside-the-street"),
    ],
)
def test_the_right_remedy_is_the_houses_and_the_floor_where_that_is_silent(seated, house, mistake, right):
    seat = seated(house)
    offered = dict(make(seat, *mistake)["remedies"])
    here = seat.dealt.position

    assert [word for word in offered if judge(here, Gesture.read(word)).is_right] == [right]
    assert "remedy call-the-floor" not in offered


@pytest.mark.parametrize("mistake", [WRONG_BRING_IN, MISSED_BURN, EARLY_CARD])
@pytest.mark.parametrize("answer", ["right", "remedy misdeal", "late"])
def test_one_mistake_is_one_error_and_only_a_right_remedy_counts(seated, mistake, answer):
    seat = seated()
    make(seat, *mistake)
    seat.send(seat.right if answer == "right" else answer)
    seat.finish_the_hand()

    sitting, figures = seat.sitting, figures_of([seat.dealt.shift])[0]
    remedies = sitting.attempts.filter(question__content__detail__duty=Duty.REMEDY)
    skills = [
        record_of(sitting.user).skill(rule) for rule in {one.question.read().rule for one in sitting.attempts.all()}
    ]
    assert sitting.total - sitting.right == figures.acts - figures.right == 1
    assert sum(skill.attempts - skill.right for skill in skills) == 1
    assert [one.right for one in remedies] == [True] * (answer == "right")
    review = seat.client.get(reverse("shift", args=[seat.shift_id])).text
    assert ("Your remedy was right." in review) == (answer == "right")
    assert ("no second error" in review) == (answer != "right")


def test_a_stray_tap_does_not_use_up_the_second_chance(seated):
    seat = seated()
    make(seat, *MISSED_BURN)
    for word in ("deal-up", "burn", "hold", "high 3", "raise 20"):
        assert "remedies" in seat.send(word)

    assert (seat.send("floor")["isRight"], errors(seat)) == (True, 1)


@pytest.mark.parametrize("mistake", [WRONG_BRING_IN, MISSED_BURN, EARLY_CARD])
def test_it_is_still_there_after_a_restart_and_in_a_second_tab(seated, mistake):
    seat = seated()
    reply = make(seat, *mistake)
    models._played_hand.cache_clear()
    reloaded = seat.client.get(reverse("shift", args=[seat.shift_id])).context["setup"]["reply"]
    stale = seat.send(mistake[1], turn=seat.dealt.turn - 1)

    for again in (reloaded, stale):
        assert again["remedies"] == reply["remedies"]
        assert again["frames"][-1]["note"] == reply["frames"][-1]["note"]
        assert again["frames"][-1]["lying"] == reply["frames"][-1]["lying"]
    assert errors(seat) == 1


def test_a_players_question_outlasts_an_early_card(seated):
    seat = seated(incidents={4: Incident(PlayerQuestion.ASKS_THE_CALL, 2)})
    seat.deal_until(Duty.ANSWER)
    seat.send("deal-up")
    seat.send("floor")

    assert (seat.send("call 3")["isRight"], errors(seat)) == (True, 1)


def test_the_saved_hand_is_legal_and_says_what_happened(seated):
    seat = seated(incidents={BEFORE_FOURTH: Incident(Mishap.BOXED_CARD, 1, cards="Ks")})
    for mistake in (WRONG_BRING_IN, MISSED_BURN, (FIFTH_OUT, "deal-up")):
        make(seat, *mistake)
        seat.send(seat.right)
    early = boards(seat)[0][6:]
    seat.finish_the_hand()
    saved = seat.client.get(reverse("box-phh", args=[seat.shift_id, 1])).text

    assert read_hand(saved).actions == seat.dealt.played_hand.hand.actions
    bring_in, burn, card = re.findall("# After action (.*)", saved)
    assert bring_in.startswith(
        "3: Seat 2 was asked for the bring-in, which was seat 1's. The ruling: The chips go back"
    )
    assert burn.startswith("10: This street was dealt without a burn.")
    assert card.startswith(f"16: Seat 1 was dealt a card before seat 2 had acted. Seat 1 was shown {early}.")


@pytest.mark.parametrize(
    ("house", "level", "mistake"),
    [
        *((CLASSIC, "guided", mistake) for mistake in (WRONG_BRING_IN, MISSED_BURN, EARLY_CARD)),
        (CLASSIC.with_own(Mishap.WRONG_BRING_IN, Remedy.BRING_IN_STANDS, None), "solo", WRONG_BRING_IN),
    ],
)
def test_it_is_put_right_at_once_with_help_and_where_the_ruling_would_change_the_hand(seated, house, level, mistake):
    seat = seated(house, level)
    reply = make(seat, *mistake)

    assert ("remedies" in reply, seat.dealt.mistakes, errors(seat)) == (False, [], 1)


def careless_gesture(here, rng):
    duty = here.due[0].duty if here.due else None
    if duty is Duty.BURN:
        return Gesture(Verb.DEAL_DOWN if here.hand.street == Street.SIXTH else Verb.DEAL_UP)
    if duty is Duty.CALL_THE_LEAD and here.hand.street == Street.THIRD:
        return Gesture.of(rng.choice([Verb.LOW, Verb.HIGH]), rng.choice(here.hand.players).seat)
    return Gesture(rng.choice([Verb.DEAL_UP, Verb.DEAL_DOWN]))


def dealt_carelessly(deal, rng):
    """Each position that is seen. The dealer errs while players act, too, and answers at random."""
    here = deal.position()
    while not here.is_over:
        yield here
        gesture = careless_gesture(here, rng)
        judged = left_on_the_table(here, gesture, judge(here, gesture)) if rng.random() < 0.3 else None
        if judged and judged.position.open_mistake:
            held = judged.position
            assert (judged.is_right, held.run(), held.due) == (False, [], [REMEDY])
            assert set(held.key(REMEDY).gestures) & set(remedies_on_offer(held))
            answered = judge(held, rng.choice([NOTHING, *remedies_on_offer(held)]))
            assert answered.is_graded == answered.is_right
            yield from (shot.position for act in (judged, answered) for shot in shots_of(act, models.Shift()))
            here = answered.position
        elif to_the_dealer(here) is not here:
            here = here.automatic_beat.after
        else:
            here = judge(here, here.key(first_due(here)).gestures[0]).position
    yield here


def as_after_a_restart(position):
    stored = json.loads(json.dumps([one.written() for one in position.mistakes]))
    return position.played_hand.position(position.at, position.stored_done, stored)


def check_a_careless_hand(seed):
    deal, _level = seeded_deal(seed)
    for here in dealt_carelessly(deal, Random(seed)):
        scene = scene_at(here)
        faces = [card.face for seat in scene.seats for card in seat.cards if card.face]
        faces += [card.face for card in scene.dealer.on_deck]
        plain = scene_at(replace(here, mistakes=()))
        may_show = {card.face for seat in plain.seats for card in seat.cards}
        assert len(faces) == len(set(faces))
        assert set(faces) & set(deal.hand.seen_cards) <= may_show
        assert scene_at(as_after_a_restart(here)) == scene

    shown = [one.incident.cards for one in here.mistakes if one.incident.cards]
    assert len(shown) == len(set(shown))
    assert not any(card in planned.cards for card in shown for planned in deal.incidents.values())
    rulings, last = Counter(one.ruling for one in here.mistakes), deal.hand.street
    unused_burns = sum(one.ruling is Remedy.RESHUFFLE_NO_BURN and one.street == last for one in here.mistakes)
    more = rulings[Remedy.SET_ASIDE_THE_STREET] - rulings[Remedy.CARDS_STAND] + unused_burns
    assert len(scene.dealer.burns) == last - Street.THIRD + more
    set_aside = [one for one in here.mistakes if one.ruling is Remedy.SET_ASIDE_THE_STREET]
    streets = sum(len(player.cards) > one.street for one in set_aside for player in deal.hand.players)
    assert not set_aside or len(deal.hand.seen_cards) + len(scene.dealer.burns) + streets < 52
    assert len(stories_of(here)) >= len(here.mistakes)
    return rulings


@pytest.mark.parametrize("seeds", [range(15), pytest.param(range(15, 300), marks=pytest.mark.sweep)])
@pytest.mark.exhaustive
def test_a_careless_dealers_hands_stay_whole_in_every_game_and_house(seeds):
    rulings = sum(map(check_a_careless_hand, seeds), Counter())

    assert len(rulings) == 5
