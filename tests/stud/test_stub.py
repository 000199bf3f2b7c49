import pytest

from tests.stud.dealer import before_seventh, checked_round, play, recorded, winnings, with_community_card
from tutor.stud.errors import IllegalError
from tutor.stud.house import ShortStub
from tutor.stud.rules import Rule
from tutor.stud.stub import Method, count_stub, dealing_method


@pytest.mark.parametrize(
    ("dealt_in", "folding", "stub", "count_first", "deal_on"),
    [
        (8, 5, 16, Method.DEAL, Method.DEAL),
        (7, 0, 7, Method.REUSE_BURNS, Method.REUSE_BURNS),
        (8, 1, 4, Method.COMMUNITY, Method.REUSE_BURNS),
        (8, 0, 1, Method.COMMUNITY, Method.COMMUNITY),
    ],
)
def test_how_seventh_street_is_dealt(dealt_in, folding, stub, count_first, deal_on):
    for procedure, method, rule in [
        ("count-first", count_first, Rule.STUB_COUNT_FIRST),
        ("deal-on", deal_on, Rule.STUB_DEAL_ON),
    ]:
        hand = before_seventh(dealt_in, folding=folding, short_stub=procedure)

        assert (count_stub(hand).cards, count_stub(hand).method) == (stub, method)
        assert hand.ruling.community == (method is Method.COMMUNITY)
        assert rule in hand.ruling.rules


@pytest.mark.parametrize(
    ("stub", "method"), [(8, Method.DEAL), (7, Method.REUSE_BURNS), (5, Method.REUSE_BURNS), (4, Method.COMMUNITY)]
)
def test_counting_first_needs_a_card_each_a_burn_and_a_bottom_card(stub, method):
    assert dealing_method(stub, 6, ShortStub.COUNT_FIRST) is method


@pytest.mark.parametrize(("stub", "method"), [(3, Method.REUSE_BURNS), (2, Method.COMMUNITY)])
def test_dealing_on_needs_only_a_card_each(stub, method):
    assert dealing_method(stub, 6, ShortStub.DEAL_ON) is method


def test_only_a_record_may_deal_seventh_street_the_other_way():
    for hand, action in [(before_seventh(8), "d dh p1 ??"), (before_seventh(2), "d db ??")]:
        with pytest.raises(IllegalError, match="community card"):
            play(hand, action)
        assert recorded(hand, action).street == 7


@pytest.mark.parametrize(("leads", "seat"), [(True, 2), (False, 1)])
def test_a_community_card_may_make_a_flush_that_leads(leads, seat):
    hand = with_community_card("2h", boards=["Ac Ad 7s 8c", "Kh 9h 5h 3h"], community_card_leads=leads)

    assert hand.ruling.seat == seat
    assert Rule.STUB_FIRST in hand.ruling.rules


@pytest.mark.parametrize("shown", ["QcJdKh9h5h3h", "QcJdKh9h5h3h2h"])
def test_the_community_card_plays_whether_or_not_it_is_written_among_those_shown(shown):
    hand = checked_round(with_community_card("2h", boards=["Ac Ad 7s 8c", "Kh 9h 5h 3h"]))

    assert winnings(recorded(hand, f"p1 sm AsTdAcAd7s8c, p2 sm {shown}")) == [0, 8]
