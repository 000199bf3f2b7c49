from random import Random

import pytest
from django.db.models import Value
from django.db.models.functions import Concat

from tests.factories import TraineeFactory
from tutor.accounts.alphabet import sort_key
from tutor.accounts.models import User

IN_ORDER = [
    "Ābele",
    "Ann Zeta",
    "anna",
    "Cukurs",
    "Čakste",
    "Dace",
    "Eriks",
    "Ēriks",
    "Ezers",
    "Guna",
    "Ģirts",
    "Łukasz",
    "Ļena",
    "O'Brien",
    "Ozols",
    "Zane",
    "Žanis",
    "Анна",
    "Борис",
]


def test_the_database_puts_names_in_latvian_order(db):
    User.objects.bulk_create(User(name=name) for name in Random(1).sample(IN_ORDER, len(IN_ORDER)))

    assert [user.name for user in User.objects.order_by("sort_name")] == IN_ORDER


def test_a_letter_typed_with_a_separate_mark_sorts_as_the_same_letter():
    assert sort_key("C\N{COMBINING CARON}akste") == sort_key("Čakste")


@pytest.mark.parametrize(
    "write",
    [
        lambda user: user.save(),
        lambda user: user.save(update_fields=["name"]),
        lambda user: User.objects.bulk_update([user], ["name"]),
        lambda user: User.objects.filter(name="Zane").update(name=user.name),
        lambda user: User.objects.update(name=Concat(Value("Ā"), Value("bele"))),
    ],
)
def test_the_order_follows_a_changed_name(db, write):
    user = TraineeFactory(name="Zane")
    user.name = "Ābele"

    write(user)

    assert User.objects.get().sort_name == sort_key("Ābele")
