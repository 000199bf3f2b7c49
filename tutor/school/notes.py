"""A class's own paragraph numbers and notes on the rules. They are text, and change no key."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from tutor.accounts.access import known_user
from tutor.school.models import SchoolClass, class_of

# By the rule's id: its "paragraph" and its "note", of which either may be empty.
Notes = dict[str, dict[str, str]]


def notes_of(school_class: SchoolClass | None) -> Notes:
    return school_class.stored_notes if school_class else {}


def readers_notes(request: HttpRequest) -> dict[str, object]:
    """A context processor. The class is looked up only by a page that shows a rule."""
    return {"rule_notes": SimpleLazyObject(lambda: notes_of(class_of(known_user(request))))}
