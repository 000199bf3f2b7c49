"""A rule that cannot arise at a trainee's own limits is dealt at another, and the question says so."""

from django.utils.translation import gettext as _

from tutor.school.table import my_table
from tutor.sittings.models import Attempt


def borrowed_limit_note(attempt: Attempt) -> str:
    """Empty for a limit of their own, and for a hand that somebody wrote down or chose."""
    sitting, stakes = attempt.sitting, attempt.question.read().hand.setup.stakes
    if attempt.item or attempt.real_hand or sitting.whole_hand_id or stakes in sitting.syllabus.stakes:
        return ""
    # Practice follows the table as it is now, which may have been changed since the sitting began.
    own = (*sitting.syllabus.stakes, *my_table(sitting.user).stakes)
    # Until the rake has been taught, their own limits are dealt without it.
    if stakes in (*own, *(one.with_rake(None) for one in own)):
        return ""
    if stakes.with_rake(None) in own:
        return _("Your table has no rake, so this one is borrowed.")
    return _("A borrowed limit: this does not come up at yours.")
