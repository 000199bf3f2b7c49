"""A simulated trainee, for the sample class and for measuring the scheduler."""

from collections.abc import Collection
from random import Random
from typing import Any

from tutor.drills.question import Answer, Field, Question, Shape


def simulated_answer(question: Question, rng: Random, holds: Collection[str] = (), error_rate: float = 0.05) -> Answer:
    """Follows any misconception that it holds, and gives another answer by accident at `error_rate`."""
    believed = next((question.key | question.traps[slug] for slug in holds if slug in question.traps), question.key)
    if rng.random() >= error_rate:
        return believed
    for _ in range(100):
        field = rng.choice(question.fields)
        other = believed | {field.name: _any_value(field, believed[field.name], rng)}
        if other != believed and (other not in question.keys or believed not in question.keys):
            return other
    return believed


def _any_value(field: Field, value: Any, rng: Random) -> Any:
    match field.shape:
        case Shape.SEAT | Shape.AMOUNT | Shape.CHOICE:
            return rng.choice(field.options)
        case Shape.SEATS | Shape.CHOICES | Shape.AMOUNTS:
            return sorted(
                rng.sample(field.options, rng.randint(field.shape is not Shape.AMOUNTS, min(2, len(field.options))))
            )
        case Shape.CARDS:
            return sorted(rng.sample(field.options, 5))
        case Shape.ORDER:
            return rng.sample(field.options, len(field.options))
        case Shape.MONEY | Shape.CHANGE | Shape.COUNT:
            return value + rng.randint(1, 3)
        case Shape.SHARES:
            return rng.sample(value, len(value))
        case Shape.POTS:
            return [[amount + rng.randint(0, 2), seats] for amount, seats in value]
