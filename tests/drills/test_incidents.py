"""One form of a mistake serves a question, a set file and the box."""

from random import Random

import pytest

from tests.box.tables import DEEP, FOURTH, THIRD, deal_of, seeded_deal
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask
from tutor.drills.incidents.incident import (
    IllegalMove,
    Incident,
    PlayerAction,
    PlayerQuestion,
    read_incidents,
    read_move,
    write_incidents,
)
from tutor.drills.question import Situation
from tutor.library.forms import can_be_asked
from tutor.stud.cards import read_cards
from tutor.stud.mishaps import Mishap

CAPPED = f"{FOURTH}, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40"


def table_after(actions):
    return Situation("", deal_of(actions, DEEP).hand)


@pytest.mark.parametrize(
    ("actions", "move", "kind", "verdict"),
    [
        (FOURTH, "p2 cbr 10", PlayerAction.LEGAL_MOVE, "in-order"),
        (FOURTH, "p3 cc", IllegalMove.OUT_OF_TURN, "out-of-turn"),
        (FOURTH, "p2 cbr 13", IllegalMove.WRONG_AMOUNT, "wrong-amount"),
        (CAPPED, "p3 cbr 50", IllegalMove.PAST_THE_CAP, "wrong-amount"),
    ],
)
def test_the_engine_says_what_is_wrong_with_a_move_and_the_question_does_not(actions, move, kind, verdict):
    table = table_after(actions)

    incident = Incident.trying(table.hand, read_move(move, table.hand))

    question = ask(incident.asked_at(table), Random(0))
    assert incident.kind is kind
    assert (question.situation.detail, question.key) == ({"move": move}, {"verdict": verdict})


def test_every_mistake_that_the_box_deals_can_be_asked_about():
    kinds = set()
    for seed in range(40):
        deal, _level = seeded_deal(seed)
        for at, incident in deal.incidents.items():
            if isinstance(incident.kind, Mishap | IllegalMove):
                situation = incident.asked_at(deal.moments[at].situation)
                assert can_be_asked(situation)
                assert Incident.asked_in(situation) == incident._replace(follows="", cards="")
                kinds.add(incident.kind)
    assert kinds >= {IllegalMove.OUT_OF_TURN, IllegalMove.WRONG_AMOUNT, Mishap.STRING_RAISE, Mishap.BOXED_CARD}


def test_the_incidents_of_a_stored_hand_are_read_and_written_under_their_published_names():
    stored = {
        "3": {"kind": "exposed-card", "seat": 2, "cards": "Qs"},
        "9": {"kind": "out-of-turn", "seat": 6, "move": "p6 f", "follows": "p1 f"},
        "16": {"kind": "asks-raise", "seat": 5},
        "21": {"kind": "silent-chips", "seat": 5, "put": "25x1"},
    }

    incidents = read_incidents(stored)

    assert incidents == {
        3: Incident(Mishap.HOLE_CARD_EXPOSED, 2, cards="Qs"),
        9: Incident(IllegalMove.OUT_OF_TURN, 6, move="p6 f", follows="p1 f"),
        16: Incident(PlayerQuestion.ASKS_TO_RAISE, 5),
        21: Incident(PlayerAction.SILENT_CHIPS, 5, put="25x1"),
    }
    assert write_incidents(incidents) == stored


def test_no_two_kinds_share_a_stored_name():
    for kind in (*Mishap, *IllegalMove, *PlayerQuestion, *PlayerAction):
        assert Incident.read(Incident(kind, 1).written()).kind is kind


@pytest.mark.parametrize("more", [{}, {"other": 1, "shown": 3}], ids=["plain", "as the releases exported it"])
def test_the_mishap_alone_decides_which_cards_are_face_up(more):
    detail = {"mishap": "both-hole-cards-exposed", "seat": 2, **more}

    view = DRILLS["irregularity"].view(Situation("irregularity", table_after(THIRD).hand, detail))

    assert (list(view.revealed), list(view.concealed)) == (list(read_cards("KhKd")), list(read_cards("9s")))


@pytest.mark.parametrize(
    ("drill", "detail"),
    [
        ("irregularity", {"mishap": "large-chip", "seat": 3}),
        ("irregularity", {"mishap": "string-raise"}),
        ("irregularity", {"mishap": "out-of-turn", "seat": 3}),
        ("irregularity", {"move": "p3 cc"}),
        ("watch", {"mishap": "string-raise", "seat": 3}),
        ("watch", {"move": "d dh p1 4h"}),
    ],
)
def test_a_detail_that_lacks_part_of_its_incident_cannot_be_asked(drill, detail):
    assert not can_be_asked(Situation(drill, table_after(f"{FOURTH}, p2 cbr 10").hand, detail))
