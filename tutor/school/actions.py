from collections.abc import Callable, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from tutor.accounts.actions import new_trainee
from tutor.accounts.codes import PERSONAL_CODE, new_code
from tutor.accounts.models import Role, User
from tutor.drills.syllabus import Syllabus
from tutor.school.models import MAX_TRAINEES, Enrolment, SchoolClass
from tutor.school.roster import Person, RosterError


@transaction.atomic
def create_class(name: str, instructor: User, syllabus: Syllabus | None = None) -> SchoolClass:
    school_class = SchoolClass.objects.create(name=name, stored_syllabus=syllabus.stored() if syllabus else {})
    school_class.instructors.add(instructor)
    return school_class


@transaction.atomic
def answer_invitation(school_class: SchoolClass, instructor: User, *, accept: bool) -> None:
    school_class.invited.remove(instructor)
    if accept:
        school_class.instructors.add(instructor)


@transaction.atomic
def remove_trainee(enrolment: Enrolment) -> None:
    enrolment.school_class.removed.add(enrolment.user)
    enrolment.delete()


@transaction.atomic
def enrol(school_class: SchoolClass, user: User) -> None:
    school_class.removed.remove(user)
    Enrolment.objects.get_or_create(school_class=school_class, user=user)


def adopt_classes(founder: User) -> None:
    """Those that a roster import made before there was any instructor."""
    founder.classes_taught.add(*SchoolClass.objects.filter(instructors=None))


@transaction.atomic
def join_class(school_class: SchoolClass, user: User, name: str) -> None:
    """A visitor becomes a trainee with a personal code, since a password would hold a whole class up."""
    if user.is_visitor:
        user.role, user.code = Role.TRAINEE, new_code(PERSONAL_CODE)
    user.name = name
    user.save()
    enrol(school_class, user)


def newcomers(school_class: SchoolClass | None, people: Sequence[Person]) -> list[Person]:
    """Those not yet in the class. Each member answers for one row, so two people may share a name."""
    enrolments = school_class.enrolments.select_related("user") if school_class else ()
    members = [Person(one.user.name, one.user.email, one.student_id) for one in enrolments]
    left = list(people)
    keys: list[Callable[[Person], object]] = [
        # First, so that a looser match cannot take the member whom an earlier import made of this very row.
        lambda person: person,
        lambda person: person.id.casefold(),
        lambda person: person.email and (person.email.casefold(), person.name_in_any_order),
        # A surname may change, but relatives and colleagues may share an address.
        lambda person: person.email and (person.email.casefold(), *person.name.casefold().split()[:1]),
        lambda person: person.name_in_any_order,
    ]
    for key in keys:
        by_key: dict[object, list[Person]] = {}
        for member in members:
            by_key.setdefault(key(member), []).append(member)
        unmatched = []
        for person in left:
            alike = by_key.get(key(person), []) if key(person) else []
            if match := next((member for member in alike if not person.differs_from(member)), None):
                alike.remove(match)
            else:
                unmatched.append(person)
        left, members = unmatched, [member for alike in by_key.values() for member in alike]
    return left


@transaction.atomic
def import_roster(school_class: SchoolClass, people: Sequence[Person]) -> int:
    # The lock makes a second import wait, and then find the first one's trainees.
    SchoolClass.objects.select_for_update(no_key=True).get(pk=school_class.pk)
    new = newcomers(school_class, people)
    if school_class.enrolments.count() + len(new) > MAX_TRAINEES:
        raise RosterError(_("A class holds at most {count} trainees.").format(count=MAX_TRAINEES))
    users = User.objects.bulk_create([new_trainee(person.name, person.email) for person in new])
    Enrolment.objects.bulk_create(
        Enrolment(school_class=school_class, user=user, student_id=person.id)
        for user, person in zip(users, new, strict=True)
    )
    return len(new)
