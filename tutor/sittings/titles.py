"""The titles that the app itself gives to work.

A row has its `title` as its maker saw it, which exports and certificates print, so that a column's heading never
changes. If the app gave that title, the row also has its `title_key`, by which pages show it in the reader's language.
"""

from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from tutor.drills.catalogue import DRILLS
from tutor.rulebook.lessons import LESSONS
from tutor.sittings.terms import Kind

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# The keys are stored, so a wording may change and a key may not.
TITLES: dict[str, "StrOrPromise"] = {
    **{f"lesson:{slug}": lesson.title for slug, lesson in LESSONS.items()},
    **{f"drill:{slug}": drill.title for slug, drill in DRILLS.items()},
    **{f"kind:{kind}": kind.label for kind in Kind},
    "shift:guided": _("The box: Guided"),
    "shift:solo": _("The box: Solo"),
    "shift:audition": _("The box: Full speed"),
    "exam": _("Exam"),
    "final-exam": _("Final exam"),
    "at-the-table": _("At the table"),
    "recertification": _("Recertification"),
    "taught-so-far": _("What has been taught so far"),
    "weakest-rules": _("The class's weakest rules"),
}


def usual_title(key: str) -> dict[str, Any]:
    """The two fields of a row that takes one of the app's titles."""
    return {"title": str(TITLES[key]), "title_key": key}


def shown_title(title: str, title_key: str) -> str:
    """Without a key, it is its author's own words."""
    return str(TITLES.get(title_key, title))
