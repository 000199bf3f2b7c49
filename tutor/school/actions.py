from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.accounts.actions import lock_account
from tutor.accounts.codes import PERSONAL_CODE, new_code
from tutor.accounts.models import Role, User
from tutor.drills.syllabus import Syllabus
from tutor.school.models import MAX_TRAINEES, Enrolment, SchoolClass
from tutor.school.roster import RosterError

ARCHIVED = gettext_lazy("The class is archived, so it takes no new trainees. Reopen it in its settings.")


class ClassFullError(RosterError):
    pass


@transaction.atomic
def create_class(name: str, instructor: User, syllabus: Syllabus | None = None) -> SchoolClass:
    school_class = SchoolClass.objects.create(
        name=name, time_zone=instructor.time_zone, stored_syllabus=syllabus.stored() if syllabus else {}
    )
    school_class.instructors.add(instructor)
    return school_class


@transaction.atomic
def answer_invitation(school_class: SchoolClass, instructor: User, *, accept: bool) -> None:
    school_class.invited.remove(instructor)
    if accept:
        school_class.instructors.add(instructor)


def lock_class(class_id: int) -> SchoolClass:
    """The class as it is now. Another change to it waits until this transaction ends."""
    return SchoolClass.objects.select_for_update(no_key=True).get(pk=class_id)


@transaction.atomic
def remove_instructor(school_class: SchoolClass, instructor: User, by: User) -> None:
    """Nobody removes themselves, nor one who has just removed them, so a class always keeps an instructor."""
    if instructor != by and lock_class(school_class.pk).instructors.contains(by):
        school_class.instructors.remove(instructor)


def check_room(school_class: SchoolClass, count: int) -> None:
    if school_class.enrolments.count() + count > MAX_TRAINEES:
        raise ClassFullError(_("A class holds at most {count} trainees.").format(count=MAX_TRAINEES))


def adopt_classes(founder: User) -> None:
    """Those that a roster import made before there was any instructor."""
    if adopted := list(SchoolClass.objects.filter(instructors=None).values_list("pk", flat=True)):
        SchoolClass.objects.filter(pk__in=adopted).update(time_zone=founder.time_zone)
        founder.classes_taught.add(*adopted)


@transaction.atomic
def join_class(school_class: SchoolClass, user: User, name: str) -> None:
    """A visitor becomes a trainee with a personal code, since a password would hold a whole class up."""
    lock_account(user.pk)
    user.name = name
    user.save(update_fields=["name"])
    # One statement, so that two joins at once cannot each give a code.
    User.objects.filter(pk=user.pk, role=Role.VISITOR).update(role=Role.TRAINEE, code=new_code(PERSONAL_CODE))
    user.refresh_from_db(fields=["role", "code"])
    Enrolment.objects.get_or_create(school_class=school_class, user=user, defaults={"listed_name": name})
