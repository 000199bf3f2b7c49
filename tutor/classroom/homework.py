from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.authoring.items import Recipe, write_item
from tutor.classroom.conducting import lock_live
from tutor.courses.models import Assignment

_MOST_RULES, _EACH = 10, 3


@transaction.atomic
def assign_missed_rules(live_id: int, rules: Sequence[str]) -> bool:
    """Whether it made the homework. A live class has one, which from then on is the instructor's to edit."""
    live = lock_live(live_id)
    if live.homework_id:
        return False
    live.homework = Assignment.objects.create(
        school_class=live.school_class,
        title=_("After class: {title}").format(title=live.title)[:150],
        stored_items=[write_item(Recipe(_EACH, rule=rule)) for rule in rules[:_MOST_RULES]],
        due_at=timezone.now() + timedelta(days=7),
    )
    live.save(update_fields=["homework"])
    return True
