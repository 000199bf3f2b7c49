import pytest

from tests.stud.dealer import checked_to
from tutor.stud.announcements import Sight, announcements
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import PRESETS
from tutor.stud.irregularities import TABLE, Mishap, Referral, remedy_for, settled_mishaps, why_the_floor
from tutor.stud.rules import Rule

# The remedy under Robert's Rules, WSOP live action, the TDA and WSOP tournaments. A dash is a silent book.
REMEDIES = """
irr.one-hole-exposed     hole-card-exposed             becomes-upcard        becomes-upcard     becomes-upcard     misdeal
irr.one-hole-exposed     exposed-hole-card-opens       upcard-action-on-left -                  upcard-brings-in   misdeal
irr.two-holes-exposed    both-hole-cards-exposed       dead-ante-back        -                  -                  misdeal
irr.three-down           three-down                    -                     -                  -                  floor-turns-one
irr.wrong-bring-in       wrong-bring-in                put-bring-in-right    put-bring-in-right -                  put-bring-in-right
irr.wrong-bring-in       wrong-bring-in-acted-on       bring-in-stands       bring-in-stands    -                  bring-in-stands
irr.absent               absent                        loses-ante            loses-ante         loses-ante         loses-ante
irr.absent               absent-back-in-time           hand-plays            hand-plays         dead-hand          dead-hand
irr.premature            premature-upcard              set-aside-the-street  reshuffle-no-burn  reshuffle-no-burn  reshuffle-no-burn
irr.seventh-up.first     first-last-card-up            stays-rest-down       stays-rest-up      replace-card       -
irr.seventh-up.later     later-last-card-up            stays-rest-down       stays-rest-down    replace-card       -
irr.seventh-up.heads-up  heads-up-first-last-card-up   stays-rest-up         stays-rest-up      replace-card       -
irr.seventh-up.heads-up  heads-up-second-last-card-up  stays-may-declare     stays-may-declare  replace-card       -
irr.burn-error           no-burn                       move-cards            move-cards         -                  -
irr.burn-error           no-burn-acted-on              -                     cards-stand        -                  cards-stand
irr.boxed                boxed-card                    set-aside-deal-next   set-aside-deal-next -                 show-and-muck
irr.misdeal              wrong-first-seat              misdeal               misdeal            misdeal            misdeal
irr.misdeal              two-boxed-cards-two-calls     play-on               -                  play-on            play-on
irr.card-count           eight-cards                   dead-hand             dead-hand          dead-hand          dead-hand
irr.card-count           no-last-card                  may-be-ruled-live     may-be-ruled-live  dead-hand          may-be-ruled-live
irr.fouled-deck          duplicate-card                void                  void               void               void
irr.fold-no-bet          fold-with-no-bet              seat-gets-cards       seat-gets-cards    fold               fold
irr.pick-up              upcards-picked-up             fold                  fold               fold               fold
irr.pick-up              upcards-turned-down           -                     fold               -                  fold
irr.out-of-turn          early-bet-then-check          may-be-binding        binding            binding            binding
irr.out-of-turn          early-call-then-call          free-to-choose        binding            binding            binding
irr.string               string-raise                  call                  call               call               call
irr.string               short-raise-of-half           full-raise            full-raise         full-raise         full-raise
irr.oversize-chip        large-chip                    call                  call               call               call
irr.underbet             underbet                      made-up-no-raise      made-up-no-raise   made-up            made-up
"""


@pytest.mark.parametrize("row", [line.split() for line in REMEDIES.strip().splitlines()], ids=lambda row: row[1])
def test_each_rulebook_has_its_own_remedy(row):
    rule, mishap, *remedies = row
    houses = [PRESETS[name] for name in ("roberts", "wsop-cash", "tda", "wsop-tournament")]

    assert TABLE[Mishap(mishap)].rule == rule
    assert [remedy_for(Mishap(mishap), house) or "-" for house in houses] == remedies


def test_every_mishap_has_a_row_and_every_irregularity_a_mishap():
    assert set(TABLE) == set(Mishap)
    assert {row.rule for row in TABLE.values()} == {rule for rule in Rule if rule.startswith("irr.")}


def test_nothing_is_asked_where_the_book_is_silent_or_the_point_unsettled():
    asked = settled_mishaps(PRESETS["classic"])

    assert Mishap.LARGE_CHIP in asked
    assert Mishap.THREE_DOWN not in asked
    assert Mishap.LARGE_CHIP_WITH_A_CHOICE not in asked


def test_under_the_classic_rules_the_dealer_settles_these_alone_and_no_others():
    alone = """
        hole-card-exposed exposed-hole-card-opens wrong-bring-in wrong-bring-in-acted-on absent absent-opener
        absent-back-in-time
        boxed-card fold-with-no-bet upcards-picked-up string-raise short-raise-of-half short-raise-under-half
        large-chip underbet early-call-then-call early-call-then-raise early-check
    """

    assert {mishap for mishap in Mishap if not why_the_floor(mishap, PRESETS["classic"])} == set(alone.split())


@pytest.mark.parametrize(
    ("mishap", "house", "referral"),
    [
        (Mishap.HOLE_CARD_EXPOSED, "wsop-tournament", Referral.MISDEAL),
        (Mishap.EARLY_BET_THEN_CHECK, "roberts", Referral.DISCRETION),
        (Mishap.EARLY_BET_THEN_CHECK, "tda", None),
        (Mishap.LARGE_CHIP_WITH_A_CHOICE, "tda", Referral.UNSETTLED),
        (Mishap.BOXED_CARD, "tda", Referral.UNSETTLED),
        (Mishap.WRONG_FIRST_SEAT_TWO_CALLS, "tda", Referral.SERIOUS),
    ],
)
def test_who_rules_also_depends_on_the_rulebooks_remedy(mishap, house, referral):
    assert why_the_floor(mishap, PRESETS[house]) is referral


def test_the_dealer_calls_the_high_board_and_each_pair_but_never_a_draw():
    hand = checked_to(Street.FIFTH, boards=["Ah Kh Qh", "9c 4d 9s", "2c 7d 7s"])

    assert announcements(hand) == [(Sight.LEAD, 2), (Sight.PAIR, 2), (Sight.PAIR, 3)]


@pytest.mark.parametrize(("house", "called"), [("roberts", False), ("wsop-cash", True)])
def test_roberts_rules_pass_over_paired_face_cards_in_razz(house, called):
    hand = checked_to(Street.FOURTH, boards=["Kc Kd", "2c 7d"], game=RAZZ, house=house)

    assert ((Sight.PAIR, 1) in announcements(hand)) == called
