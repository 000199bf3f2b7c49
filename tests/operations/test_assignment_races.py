"""An assignment is removed at the moment at which it is started, or edited."""

from contextlib import suppress
from functools import partial

import pytest

from tests.factories import AssignmentFactory
from tests.operations.test_races import TIMES, together
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.terms import change_terms, withdraw
from tutor.courses.errors import RefusedError
from tutor.courses.models import Assignment
from tutor.sittings.models import Sitting

pytestmark = pytest.mark.django_db(transaction=True)


def unless_refused(step):
    with suppress(RefusedError):
        return step()
    return None


def test_a_try_that_got_in_keeps_its_assignment_and_one_that_did_not_leaves_nothing(school_class, trainee):
    for _ in range(TIMES):
        homework = AssignmentFactory(school_class=school_class)

        sitting, *_others = together(
            partial(unless_refused, partial(begin_assignment, homework, trainee)),
            partial(unless_refused, partial(change_terms, homework, pass_mark=50)),
            partial(withdraw, homework),
        )

        left = list(Assignment.objects.filter(pk=homework.pk).values_list("withdrawn", flat=True))
        assert left == ([True] if sitting else [])
        assert list(Sitting.objects.filter(assignment=homework.pk)) == ([sitting] if sitting else [])
