"""Cases of which every run takes a sample, and CI takes all."""

import pytest


def sweep(cases, quick):
    """Parameters for a test, marked `exhaustive` unless they are among the `quick` ones."""
    quick = list(quick)
    return [pytest.param(case, marks=[] if case in quick else pytest.mark.exhaustive) for case in cases]


def few_then_many(few, many):
    """Gives a test a `count`."""
    return pytest.mark.parametrize("count", sweep([few, many], quick=[few]))
