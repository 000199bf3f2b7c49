from tutor.school.models import SchoolClass
from tutor.school.versions import current_version
from tutor.stud.house import CLASSIC, TDA


def test_a_class_that_never_saved_has_a_version_until_its_rules_change(school_class):
    first = current_version(school_class)
    assert (first.number, first.house) == (1, CLASSIC)
    assert current_version(school_class) == first

    SchoolClass.objects.update(stored_syllabus={"house": "tda"})
    assert [(one.number, one.house) for one in (current_version(school_class), first)] == [(2, TDA), (1, CLASSIC)]
