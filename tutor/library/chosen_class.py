"""The class for which an instructor is writing or printing. The address carries it, as `?class=ID`."""

from dataclasses import dataclass

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.accounts.access import Request
from tutor.drills.syllabus import Syllabus
from tutor.school.models import SchoolClass
from tutor.school.table import my_table, table_name

PARAMETER = "class"
NO_CLASS = "none"


@dataclass(frozen=True)
class ChosenClass:
    school_class: SchoolClass | None  # without one, the instructor's own table
    syllabus: Syllabus
    classes: list[SchoolClass]  # all of theirs

    @property
    def name(self) -> str:
        return str(self.school_class or _("My table"))

    @property
    def table(self) -> str:
        return table_name(self.syllabus)

    @property
    def choice(self) -> str:
        return str(self.school_class.pk) if self.school_class else NO_CLASS

    @property
    def others(self) -> list[tuple[str, str]]:
        """An archived class stays on offer, for the key to a sheet that it was handed."""
        names = [
            (str(one.pk), _("{name} (archived)").format(name=one) if one.archived else str(one)) for one in self.classes
        ]
        return [(choice, name) for choice, name in [*names, (NO_CLASS, _("My table"))] if choice != self.choice]

    def url(self, route: str, *args: object, **query: object) -> str:
        """The address of another page, for the same class."""
        return reverse(route, args=args, query={PARAMETER: self.choice, **query})


def chosen_class_in(request: Request) -> ChosenClass:
    """Where the address names none, it is their newest class. Someone else's is not found."""
    classes = list(SchoolClass.objects.taught_by(request.user).order_by("archived", "-pk"))
    by_choice = {str(one.pk): one for one in classes}
    wanted = request.GET.get(PARAMETER) or next((str(one.pk) for one in classes if not one.archived), NO_CLASS)
    if wanted == NO_CLASS:
        return ChosenClass(None, my_table(request.user), classes)
    if wanted not in by_choice:
        raise Http404
    return ChosenClass(by_choice[wanted], by_choice[wanted].syllabus, classes)
