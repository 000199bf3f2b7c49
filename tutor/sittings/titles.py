"""The titles that the app itself gives to work. One is stored as its maker saw it, and shown in each reader's language."""

from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from tutor.drills.catalogue import DRILLS
from tutor.rulebook.lessons import LESSONS
from tutor.sittings.terms import Kind

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

EXAM, FINAL_EXAM, AT_THE_TABLE = _("Exam"), _("Final exam"), _("At the table")
RECERTIFICATION = _("Recertification")
SHIFTS_BY_LEVEL = {
    "guided": _("The box: Guided"),
    "solo": _("The box: Solo"),
    "audition": _("The box: Audition"),
}


def in_the_readers_language(title: str) -> str:
    """Any other title is its author's own words, and stays as it is."""
    return str(_by_their_wordings().get(title, title))


@cache
def _by_their_wordings() -> dict[str, "StrOrPromise"]:
    titles = [
        *(lesson.title for lesson in LESSONS.values()),
        *(drill.title for drill in DRILLS.values()),
        *SHIFTS_BY_LEVEL.values(),
        *(Kind.SHIFT.label, Kind.EXAM.label, EXAM, FINAL_EXAM, AT_THE_TABLE, RECERTIFICATION),
    ]
    found: dict[str, StrOrPromise] = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found |= {str(title): title for title in titles}
    return found
