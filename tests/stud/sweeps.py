"""Cases of which every run takes a few, CI takes a seeded sample more, and `make sweeps` takes the rest."""

from random import Random

import pytest


def sweep(cases, quick, sampled=2, seed=0):
    """Parameters for a test. Besides the `quick` ones, `sampled` are marked `exhaustive` and the rest `sweep`."""
    return [pytest.param(case, marks=marks) for case, marks in _with_marks(cases, quick, sampled, seed)]


def sweep_of_tuples(cases, quick, sampled=2, seed=0):
    """The same, for a test that names each part of a case."""
    return [pytest.param(*case, marks=marks) for case, marks in _with_marks(cases, quick, sampled, seed)]


def some_then_all(cases, every):
    """Parameters of which every run takes one in `every`, and CI takes all."""
    cases = list(cases)
    return sweep(cases, quick=cases[::every], sampled=len(cases))


def _with_marks(cases, quick, sampled, seed):
    cases, quick = list(cases), list(quick)
    others = [case for case in cases if case not in quick]
    sample = Random(seed).sample(others, min(sampled, len(others)))
    for case in cases:
        yield case, [] if case in quick else [pytest.mark.exhaustive if case in sample else pytest.mark.sweep]


def few_then_many(few, many, some=None):
    """Gives a test a `count`: `few` in every run, `some` in CI and `many` in `make sweeps`."""
    in_ci = [pytest.param(some, marks=pytest.mark.exhaustive)] if some else []
    return pytest.mark.parametrize("count", [few, *in_ci, pytest.param(many, marks=pytest.mark.sweep)])
