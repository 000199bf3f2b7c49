from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.authoring.items import Recipe, write_item
from tutor.classroom.models import LiveClass
from tutor.courses.actions import save_assignment
from tutor.courses.models import Assignment

_MOST_RULES, _EACH = 10, 3


@transaction.atomic
def assign_missed_rules(live: LiveClass, rules: Sequence[str]) -> None:
    """A live class has one homework. Asking again brings it up to date."""
    live = LiveClass.objects.select_for_update(no_key=True).defer("stored_plan").get(pk=live.pk)
    title = _("After class: {title}").format(title=live.title)[:150]
    homework = live.homework or Assignment(school_class=live.school_class, title=title)
    items = [write_item(Recipe(_EACH, rule=rule)) for rule in rules[:_MOST_RULES]]
    live.homework = save_assignment(
        homework, for_everyone=True, stored_items=items, due_at=timezone.now() + timedelta(days=7)
    )
    live.save(update_fields=["homework"])
