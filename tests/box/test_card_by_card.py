from random import Random

import pytest
from django.urls import reverse

from tests.box.seat import Seat
from tests.box.tables import COMPLETED, DEEP, FOURTH, THIRD, deal_of, dealt_perfectly, script_of, seeded_deal
from tutor.box.card_by_card import as_a_movement, without_spoilt_deals
from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.box.own_mistakes.causes import left_on_the_table
from tutor.box.play import PlayedHand
from tutor.box.shifts import ShiftOptions, open_box, prepare
from tutor.box.verdicts import judge
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import Gesture
from tutor.drills.acts.movements import correction
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.players import PlayStyle, play_out
from tutor.drills.syllabus import Syllabus
from tutor.sittings.models import Exclusion, Sitting
from tutor.sittings.terms import Kind
from tutor.stud.actions import Deal
from tutor.stud.games import GAMES
from tutor.stud.hand import new_hand
from tutor.stud.house import PRESETS
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty
from tutor.stud.stakes import STAKES
from tutor.ui.scene import scene_of

BEFORE_THE_CARDS = ["riffle", "riffle", "box", "riffle", "pull", "cut"]
SEAT_2_FOLDS = "d dh p1 AsAd2c, d dh p2 KhKd9s, d dh p3 7c8dQh, d dh p4 5c5d5h, p1 pb, p2 f, p3 cc, p4 cc"
ON_TO_FOURTH = f"{SEAT_2_FOLDS}, d dh p1 2d, d dh p3 3s, d dh p4 4s"


def card_by_card(deal):
    return PlayedHand(deal.hand, without_spoilt_deals(deal.incidents), is_card_by_card=True)


def script_to(deal, last):
    script = []
    for position, step in dealt_perfectly(card_by_card(deal)):
        script.append(str(position.key(step).gestures[0]))
        if script[-1] == last:
            return script
    raise AssertionError(f"{last} never came")


def before(deal, gesture, *, street=3):
    return next(
        position
        for position, step in dealt_perfectly(card_by_card(deal))
        if str(position.key(step).gestures[0]) == gesture and (position.at > 0) == (street > 3)
    )


def make(position, words, *, is_quick=False):
    """The position after them, and each act that would be stored, with whether it was right."""
    acts = []
    for word in words:
        judged = judge(position, Gesture.read(word), is_quick=is_quick)
        if judged := judged and as_a_movement(judged, is_quick=is_quick, is_prompted=False):
            acts += [(word, judged.is_right)] * judged.is_graded
            position = position.played_hand.position(judged.position.at, judged.position.stored_done)
    return position, acts


def cards_on(position):
    scene = scene_of(position.moment.situation, felt_after(position.moment, position.done))
    return [" ".join(str(card.face or "??") for card in seat.cards) for seat in scene.seats]


def everyone_stays(players, rules):
    hand = new_hand(GAMES["F7S"], STAKES["10/20"], [2000] * players, PRESETS[rules])
    return card_by_card(PlayedHand(play_out(HandBuilder.taking_over(Random(1), hand), PlayStyle(1, -0.2)), {}))


def seventh_street(deal):
    script = script_of(deal)
    rest = script[script.index("count") + 1 :]
    return rest[: next(place for place, word in enumerate(rest) if word.startswith(("high", "pair")))]


def test_the_deck_is_shuffled_and_cut_and_third_street_goes_round_three_times():
    down, up = (["deal-down 1", "deal-down 2", "deal-down 3"], ["deal-up 1", "deal-up 2", "deal-up 3"])

    assert script_to(deal_of(THIRD, DEEP), "low 1") == [*BEFORE_THE_CARDS, *down, *down, *up, "low 1"]


def test_a_folded_seat_is_passed_over_and_an_all_in_is_dealt():
    script = script_to(deal_of(ON_TO_FOURTH, [200, 200, 4, 200]), "high 1")

    assert script[script.index("burn") :] == ["burn", "deal-up 1", "deal-up 3", "deal-up 4", "high 1"]


@pytest.mark.parametrize("seed", range(36))
def test_the_cards_are_those_of_the_hand_and_each_duty_is_one_act(seed):
    usual = seeded_deal(seed)[0]
    deal, cards, acts = card_by_card(usual), {}, []
    for position, step in dealt_perfectly(deal):
        right = position.key(step).gestures[0]
        judged = as_a_movement(judge(position, right), is_quick=False, is_prompted=False)
        assert judged.is_right
        acts += [step.duty] * judged.is_graded
        if step.duty is Duty.DEAL:
            cards[step.seat] = cards.get(step.seat, 0) + 1

    assert cards == {player.seat: len(player.cards) for player in deal.hand.players}
    assert acts.count(Duty.SHUFFLE) == acts.count(Duty.CUT) == 1
    assert acts.count(Duty.DEAL) == len({after.street for _, act, after in deal.hand.steps() if isinstance(act, Deal)})


def test_each_card_lies_at_its_seat_as_soon_as_it_is_dealt_and_no_other_shows():
    deal = deal_of(FOURTH, DEEP)

    assert cards_on(before(deal, "deal-down 3")) == ["??", "??", ""]
    assert cards_on(before(deal, "deal-up 2")) == ["?? ?? 2c", "?? ??", "?? ??"]
    assert cards_on(before(deal, "deal-up 3", street=4)) == ["?? ?? 2c 2d", "?? ?? 9s 9h", "?? ?? Qh"]


def test_an_act_is_stored_with_no_card_that_was_still_to_come():
    position = before(deal_of(FOURTH, DEEP), "deal-up 2", street=4)

    assert judge(position, Gesture.read("deal-up 3")).question.situation.detail["upcards"] == "2d"


@pytest.mark.parametrize(
    ("players", "rules", "gestures"),
    [
        (7, "tda", ["reshuffle", "burn", *(f"deal-down {seat}" for seat in range(1, 8))]),
        (
            7,
            "roberts",
            ["burn", *(f"deal-down {seat}" for seat in range(1, 6)), "reshuffle", "deal-down 6", "deal-down 7"],
        ),
        (8, "tda", ["community"]),
    ],
)
def test_a_short_stub_is_dealt_as_the_house_does(players, rules, gestures):
    assert seventh_street(everyone_stays(players, rules)) == gestures


@pytest.mark.parametrize("place", [0, 3, 6])
def test_a_house_that_deals_on_takes_the_reshuffle_sooner_and_a_new_burn(place):
    deal = everyone_stays(7, "roberts")
    start = next(position for position, step in dealt_perfectly(deal) if step.duty is Duty.COUNT_STUB)
    words = ["burn", *(f"deal-down {seat}" for seat in range(1, 8))]

    after, acts = make(start, ["count", *words[:place], "reshuffle", *["burn"] * bool(place), *words[place:]])

    assert after.at > start.at
    assert all(is_right for _word, is_right in acts)


def test_once_the_stub_has_run_out_only_the_reshuffle_will_do():
    position = next(
        at for at, step in dealt_perfectly(everyone_stays(7, "roberts")) if step.duty is Duty.USE_SHORT_STUB
    )

    assert list(map(str, position.key(position.due[0]).gestures)) == ["reshuffle"]
    assert make(position, ["deal-down 6"])[1] == [("deal-down 6", False)]


def test_the_antes_may_come_in_before_the_shuffle_but_not_after_the_cut():
    start = card_by_card(deal_of(THIRD, DEEP)).position()

    assert make(start, ["pull", *BEFORE_THE_CARDS[:4], "cut"])[1] == [("pull", True), ("riffle", True), ("cut", True)]
    assert make(start, [*BEFORE_THE_CARDS[:4], "cut", "cut"])[1] == [("riffle", True), ("cut", False)]


def test_a_wrong_move_of_the_shuffle_is_one_error_and_the_dealer_makes_the_right_one():
    start = card_by_card(deal_of(THIRD, DEEP)).position()

    after, acts = make(start, ["riffle", "box", "cut", "riffle", "box", "riffle"])

    assert acts == [("box", False)]
    assert [step.duty for step in after.due] == [Duty.PULL_ANTES]


def test_a_double_tap_on_riffle_costs_nothing_but_a_third_riffle_does():
    two_riffles, _acts = make(card_by_card(deal_of(THIRD, DEEP)).position(), ["riffle", "riffle"])

    assert make(two_riffles, ["riffle"], is_quick=True) == (two_riffles, [])
    assert make(two_riffles, ["riffle"])[1] == [("riffle", False)]


@pytest.mark.parametrize(
    ("due", "made", "words"),
    [
        ("deal-up 1", "deal-up 4", "This card is seat 1's, face up."),
        ("deal-up 1", "deal-down 1", "This card is seat 1's, face up."),
        ("deal-up 1", "deal-up 8", "This card is seat 1's, face up."),
        ("deal-up 3", "deal-up 2", "Seat 2 has folded. This card is seat 3's, face up."),
        ("deal-up 3", "deal-up 4", "An all-in is dealt too. This card is seat 3's, face up."),
        ("deal-up 4", "deal-up", "This card is seat 4's, face up."),
    ],
)
def test_a_wrong_card_is_an_error_that_is_taken_back_with_a_plain_correction(due, made, words):
    position = before(deal_of(ON_TO_FOURTH, [200, 200, 4, 200]), due, street=4)

    assert make(position, [made]) == (position, [(made, False)])
    assert correction(position.hand, position.due[0], Gesture.read(made)) == words


def test_the_cards_that_follow_a_skipped_seat_are_the_same_error():
    start = before(deal_of(THIRD, DEEP), "deal-down 1")
    skipping_seat_2 = ["deal-down 1", "deal-down 3", "deal-down 1", "deal-down 2", "deal-down 3", "deal-up 1"]

    assert make(start, skipping_seat_2, is_quick=True)[1] == [("deal-down 3", False)]


def test_another_wrong_card_after_the_correction_is_another_error():
    start = before(deal_of(THIRD, DEEP), "deal-down 1")

    _after, acts = make(start, ["deal-down 2", "deal-down 3", "deal-down 1", "deal-up 2"])

    assert acts == [("deal-down 2", False), ("deal-up 2", False)]


def test_a_card_that_was_taken_back_must_still_be_dealt():
    start = before(deal_of(THIRD, DEEP), "deal-down 1")

    after, _acts = make(start, ["deal-down 2", "deal-down 1", "deal-down 3"])

    assert cards_on(after) == ["??", "", ""]


def test_a_run_of_cards_with_the_bets_still_out_is_one_error():
    deal = deal_of(f"{COMPLETED}, d dh p1 2d, d dh p2 9h, d dh p3 3s", DEEP)

    _after, acts = make(before(deal, "pull", street=4), ["deal-up 1", "deal-up 2", "deal-up 3"], is_quick=True)

    assert acts == [("deal-up 1", False)]


def test_a_card_with_no_burn_stays_on_the_table_and_waits_for_its_remedy():
    position, card = before(deal_of(FOURTH, DEEP), "burn", street=4), Gesture.read("deal-up 1")

    judged = as_a_movement(left_on_the_table(position, card, judge(position, card)), is_quick=False, is_prompted=False)

    assert (judged.is_right, judged.is_graded) == (False, True)
    assert judged.position.open_mistake.mishap is Mishap.NO_BURN


def take(pupil, level="solo"):
    return Seat.taken(pupil, level, players=3, is_card_by_card="on")


def test_it_is_off_until_it_is_chosen(pupil):
    assert 'name="is_card_by_card"' in pupil.get(reverse("box")).text
    assert Seat.taken(pupil).right.verb in ("pull", "deal-up", "side")
    assert str(take(pupil).right) == "riffle"


def test_work_with_a_pass_mark_is_never_card_by_card(pupil):
    user = take(pupil).sitting.user
    sitting = Sitting.objects.create(user=user, kind=Kind.EXAM, paper_length=1)

    shift = open_box(sitting, prepare(user, Syllabus(), ShiftOptions(Level.SOLO, is_card_by_card=True)))

    assert not shift.is_card_by_card


def test_a_wrong_seat_is_corrected_and_reviewed_and_dealt_again_card_by_card(pupil):
    seat = take(pupil)
    seat.deal_until(Duty.DEAL)
    seat.send("deal-down 1")

    [frame] = seat.send("deal-down 3")["frames"]
    seat.finish_the_hand()

    assert (frame["who"], frame["caption"]) == ("objector", "This card is seat 2's, face down.")
    [error] = seat.sitting.attempts.filter(right=False)
    review = pupil.get(reverse("shift", args=[seat.shift_id])).text
    assert "You dealt seat 3 a card face down." in review
    assert 'name="is_card_by_card"' in review
    assert "clockwise from your left" in pupil.get(reverse("box-error", args=[seat.shift_id, error.number])).text
    again = Seat.from_redirect(pupil, pupil.post(reverse("box-again", args=[seat.shift_id, error.number])))
    assert Shift.objects.get(pk=again.shift_id).is_card_by_card


def test_the_page_is_told_what_has_been_done_and_never_what_is_due(pupil):
    seat = take(pupil)

    def deck():
        setup = pupil.get(reverse("shift", args=[seat.shift_id])).context["setup"]
        return setup["reply"]["frames"][0]["reach"]["deck"]

    assert deck() == {"shuffled": []}
    seat.send("riffle")
    assert deck() == {"shuffled": ["riffle"]}
    seat.deal_until(Duty.DEAL)
    for _card in range(6):
        seat.send(seat.right)
    assert (str(seat.right), deck()) == ("deal-up 1", {"lastDealt": "deal-down"})


def test_the_app_explains_a_deal_once_as_it_deals_card_by_card(pupil):
    seat, frames = take(pupil, "watch"), []
    while seat.dealt.at == 0:
        frames += seat.send("seen", shown=0)["frames"]

    deeds = [frame["deed"] for frame in frames if "why" in frame]
    assert [deed for deed in deeds if "ante" not in deed and "pot" not in deed] == [
        "Shuffle",
        "Cut the deck",
        "Deal the cards",
    ]
    assert sum(piece["from"] == "deck" for frame in frames for piece in frame["arrive"]) == 9
    assert not seat.sitting.attempts.exists()


def test_the_rest_of_a_mistake_is_not_explained_again(pupil):
    seat = take(pupil, "guided")
    seat.deal_until(Duty.DEAL)

    assert "explanation" in seat.send("deal-down 2")
    assert "explanation" not in seat.send("deal-down 3")


def test_a_hint_names_the_one_card_and_is_stored_as_prompted(pupil):
    seat = take(pupil, "guided")
    seat.deal_until(Duty.DEAL)

    assert seat.send("prompt")["prompt"]["gesture"] == "deal-down 1"
    seat.send("deal-down 1")
    assert seat.sitting.attempts.filter(excluded=Exclusion.PROMPTED).count() == 1
