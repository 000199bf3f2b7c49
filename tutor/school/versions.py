"""The dated versions of a class's house rules."""

from dataclasses import replace

from django.db import transaction

from tutor.accounts.models import User
from tutor.school.actions import lock_class
from tutor.school.models import HouseVersion, SchoolClass
from tutor.school.notes import Notes
from tutor.stud.house import HouseRules


@transaction.atomic
def current_version(school_class: SchoolClass, saved_by: User | None = None) -> HouseVersion:
    """The version that holds the rules and notes as they are now. It is made if there is none yet."""
    school_class = lock_class(school_class.pk)
    house, notes = school_class.syllabus.house, school_class.stored_notes
    latest = school_class.house_versions.last()
    if latest and (latest.house, latest.stored_notes) == (house, notes):
        return latest
    return school_class.house_versions.create(
        number=latest.number + 1 if latest else 1,
        saved_by=saved_by,
        stored_house=house.written(),
        stored_notes=notes,
    )


@transaction.atomic
def save_house(school_class: SchoolClass, house: HouseRules, notes: Notes, by: User) -> HouseVersion:
    """The rules that it replaces get a version first, if they had none."""
    current_version(school_class)
    syllabus = replace(lock_class(school_class.pk).syllabus, house=house)
    SchoolClass.objects.filter(pk=school_class.pk).update(stored_syllabus=syllabus.stored(), stored_notes=notes)
    return current_version(school_class, saved_by=by)
