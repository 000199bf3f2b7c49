"""Takes the sample out again. Whatever someone has made with it, or made their own, is kept."""

from collections.abc import Collection

from django.apps import apps
from django.db import models, transaction
from django.db.models import Q

from tutor.accounts.models import Invitation, Role, User
from tutor.certificates.models import Certificate
from tutor.library.models import DrillSet
from tutor.ops.sample.people import NAME_PREFIX, USERNAME
from tutor.school.models import Enrolment, Removal, SchoolClass
from tutor.sittings.models import MarkChange
from tutor.sittings.progress import fall_behind

# Each way from a class to the people who have a place or a record in it.
_PEOPLE_OF_A_CLASS = (
    "instructors",
    "enrolments__user",
    "removals__user",
    "sitting__user",
    "assignments__sittings__user",
    "live_classes__participants__user",
    "assignments__practical_results__user",
    "certificates__user",
    "mark_changes__user",
)


@transaction.atomic
def remove_sample() -> list[str]:
    """Names each thing that was kept."""
    simulated = _simulated_people()
    instructors = list(User.objects.filter(is_sample=True, role=Role.INSTRUCTOR))
    trainees = simulated - {instructor.pk for instructor in instructors}
    real_classes = SchoolClass.objects.filter(is_sample=False)
    busy = trainees & set().union(*map(_people_of, real_classes))
    in_use = set(real_classes.filter(instructors__in=instructors))

    sample_classes = list(SchoolClass.objects.filter(is_sample=True))
    for school_class in sample_classes:
        if _people_of(school_class) <= simulated and not school_class.stored_notes:
            _delete_class(school_class)
        else:
            in_use.add(school_class)
    # With no simulated trainees left, their results count like any others.
    SchoolClass.objects.filter(is_sample=True).update(is_sample=False)
    _delete_people(trainees - busy)
    fall_behind(sorted(busy))
    for instructor in instructors:
        # With no class of the sample's left, an earlier removal has dealt with its set too.
        if sample_classes:
            DrillSet.objects.filter(owner=instructor, is_sample=True).delete()
        if instructor.pk in simulated and not _is_needed(instructor):
            _delete_people([instructor.pk])

    return [
        *(f"the class “{one}”" for one in sorted(in_use, key=str)),
        *(f"the drill set “{one}”" for one in DrillSet.objects.filter(owner__is_sample=True)),
        *(f"the account of “{one}”" for one in User.objects.filter(is_sample=True)),
    ]


def _simulated_people() -> set[int]:
    """An account that has been given another name, an address or a username has become somebody's own."""
    as_made = Q(role=Role.TRAINEE, username=None, email="") | Q(role=Role.INSTRUCTOR, username=USERNAME)
    people = User.objects.filter(as_made, Q(name__startswith=NAME_PREFIX) | Q(is_active=False), is_sample=True)
    for place in (Enrolment, Removal):
        renamed = place.objects.exclude(listed_name__startswith=NAME_PREFIX).exclude(listed_name="")
        people = people.exclude(pk__in=renamed.values_list("user", flat=True))
    return set(people.values_list("pk", flat=True))


def _people_of(school_class: SchoolClass) -> set[int]:
    row = SchoolClass.objects.filter(pk=school_class.pk)
    return {pk for way in _PEOPLE_OF_A_CLASS for pk in row.values_list(way, flat=True).distinct() if pk is not None}


def _delete_class(school_class: SchoolClass) -> None:
    """Its certificates and its log would otherwise outlive it."""
    school_class.certificates.all().delete()
    school_class.mark_changes.all().delete()
    school_class.delete()


def _delete_people(ids: Collection[int]) -> None:
    Certificate.objects.filter(user__in=ids).delete()
    MarkChange.objects.filter(user__in=ids).delete()
    User.objects.filter(pk__in=ids).delete()


def _is_needed(instructor: User) -> bool:
    """Whether something that is kept would go with the account, or be left with nobody to open it."""
    return (
        any(one.instructors.count() == 1 for one in instructor.classes_taught.all())
        or DrillSet.objects.filter(owner=instructor).exists()
        or Invitation.objects.open().filter(invited_by=instructor).exists()
        or _is_named_on_a_record(instructor)
    )


def _is_named_on_a_record(instructor: User) -> bool:
    """As the one who changed a mark, examined, saved house rules or uploaded a hand."""
    references = [
        field
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if field.related_model is User and field.remote_field and field.remote_field.on_delete is models.SET_NULL
    ]
    return any(field.model._base_manager.filter(**{field.name: instructor}).exists() for field in references)
