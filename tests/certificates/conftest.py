import pytest

from tests.factories import AssignmentFactory
from tutor.courses.changes.requirements import name_what_must_be_passed


@pytest.fixture
def exam(school_class):
    """Supervised, and all that the certificate asks for."""
    exam = AssignmentFactory(school_class=school_class, title="Final exam", as_exam=True, is_supervised=True)
    name_what_must_be_passed(school_class, [exam], school="Riga Dealer School", course="Stud dealer")
    return exam
