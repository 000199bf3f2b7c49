"""What the upgrade makes of stored hands with uneven antes, and of all that is known by their digests."""

import hashlib
import json
from dataclasses import replace

import pytest
from django.utils import timezone

from tests.migrated import tables_before
from tests.stud.records import DEAL
from tests.stud.test_uneven_antes import SHORT_SEAT, as_first_release_wrote, stacks
from tutor.library.items import Scenario, digest_of, read_item, write_item
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.pots import Pot

LAYERED = as_first_release_wrote([0, 0, 5], [3, 200, 200], [*DEAL, *SHORT_SEAT])
# Its raise is all-in only if the first seat has paid no ante.
HEADS_UP = as_first_release_wrote([0, 5], [200, 12], [*DEAL[:2], "p1 pb", "p2 cbr 7"])
EVEN = as_first_release_wrote([1, 1, 1], [200, 200, 200], DEAL)


def as_second_release_wrote(text, flag, *more):
    variant, _flag, antes, *rest = text.splitlines()
    return "\n".join([variant, antes, f"ante_trimming_status = {flag}", *rest, *more, ""])


LAYERED_AGAIN = as_second_release_wrote(LAYERED, "false", "_layered_antes = true")


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:32]


class School:
    def __init__(self, apps, migrate):
        self.rows, self.migrate = lambda name: apps.get_model(name).objects, migrate
        self.user = self.rows("accounts.User").create()
        self.school_class = self.rows("school.SchoolClass").create()

    def asked(self, phh, item=""):
        hand = self.rows("practice.StoredHand").create(digest=digest(phh), phh=phh)
        question = hand.questions.create(
            digest=digest(json.dumps([1, hand.digest, 3, {}])), format=1, moment=3, content={}
        )
        sitting = self.rows("practice.Sitting").create(user=self.user, whole_hand=hand)
        return sitting.attempts.create(user=self.user, number=1, question=question, item=item)


@pytest.fixture
def school(django_db_blocker):
    with django_db_blocker.unblock(), tables_before("practice", "0017_explicit_antes") as (apps, migrate):
        yield School(apps, migrate)


def test_every_hand_keeps_its_pots_and_is_stored_as_it_would_be_today(school):
    second = [as_second_release_wrote(LAYERED, flag) for flag in ("true", "false")]
    for phh in (LAYERED, *second, HEADS_UP, EVEN):
        school.asked(phh)

    school.migrate()

    stored = list(school.rows("practice.StoredHand").order_by("pk"))
    layered, trimmed, main_pot, heads_up, _even = hands = [read_hand(one.phh) for one in stored]
    assert layered.ruling.pots == (Pot(9, (1, 2, 3)), Pot(19, (2, 3)))
    assert trimmed.ruling.pots == (Pot(9, (1, 2, 3)), Pot(14, (2, 3)))
    assert main_pot.ruling.pots == (Pot(14, (1, 2, 3)), Pot(14, (2, 3)))
    assert stacks(heads_up) == [197, 0]
    for one, hand in zip(stored, hands, strict=True):
        assert (one.phh, one.digest) == (write_hand(hand), digest(one.phh))
        assert one.questions.get().digest == digest(json.dumps([1, one.digest, 3, {}]))


def test_a_hand_that_both_releases_stored_becomes_one(school):
    school.asked(LAYERED)
    school.asked(LAYERED_AGAIN)

    school.migrate()

    question = school.rows("practice.StoredQuestion").get()
    assert (question.attempts.count(), school.rows("practice.StoredHand").get().sittings.count()) == (2, 2)


def test_an_item_keeps_its_answers_its_place_in_a_live_class_and_its_void(school):
    old, again, even = (Scenario("Side pot", "pots", phh) for phh in (LAYERED, LAYERED_AGAIN, EVEN))
    items = [write_item(one) for one in (replace(old, variations=2), again, even)]
    school.rows("authoring.DrillSet").create(owner=school.user, stored_items=items[1:])
    school.rows("courses.Assignment").create(school_class=school.school_class, stored_items=items[:1])
    attempt = school.asked(LAYERED, digest_of(old))
    live = school.rows("classroom.LiveClass").create(school_class=school.school_class, length=1)
    live.plan.create(place=1, question=attempt.question, item=attempt.item)
    live.rounds.create(number=1, question=attempt.question, item=attempt.item, opened_at=timezone.now())
    for one in (old, again):
        school.school_class.voided_items.create(item=digest_of(one))

    school.migrate()

    new = replace(old, hand=write_hand(read_hand(LAYERED_AGAIN)))
    assert list(map(read_item, school.rows("authoring.DrillSet").get().stored_items)) == [new, even]
    assert read_item(school.rows("courses.Assignment").get().stored_items[0]) == replace(new, variations=2)
    for name in ("practice.Attempt", "classroom.PlannedQuestion", "classroom.Round", "authoring.VoidedItem"):
        assert school.rows(name).get().item == digest_of(new), name


def test_a_real_hand_is_read_without_the_flag_unless_its_play_fits_only_layered_antes(school):
    for phh in (as_first_release_wrote([2, 5], [200, 100], DEAL[:2]), HEADS_UP):
        school.rows("authoring.RealHand").create(fingerprint=digest(phh), phh=phh, names_its_rules=False)

    school.migrate()

    stored = school.rows("authoring.RealHand").order_by("pk")
    assert [stacks(read_hand(one.phh)) for one in stored] == [[195, 98], [197, 0]]
