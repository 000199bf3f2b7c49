"""What a trainee may look back at. The review of an act shows cards, so it waits until its hand is over."""

from django.db.models import Exists, OuterRef

from tutor.accounts.models import User
from tutor.box.models import DealtHand
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.models.attempts import AttemptQuerySet
from tutor.sittings.review import Review, review_of, review_without_key
from tutor.sittings.terms import TERMS, Kind

_EXAM_KINDS = [kind for kind, terms in TERMS.items() if terms.is_exam]


def of_an_unended_hand() -> Exists:
    """A condition on attempts."""
    return Exists(DealtHand.objects.filter(shift=OuterRef("sitting"), hand=OuterRef("question__hand"), is_over=False))


def out_of_play(user: User) -> AttemptQuerySet:
    """Their released attempts, but for those of a hand that is still being dealt."""
    return user.attempts.released().exclude(of_an_unended_hand(), sitting__finished_at=None)


def reviewable_by(user: User) -> AttemptQuerySet:
    """Their answers whose keys they may see."""
    held = [exam.pk for exam in user.sittings.filter(kind__in=_EXAM_KINDS).with_terms() if not exam.shows_keys]
    sets = user.sittings.filter(kind=Kind.SET).with_terms()
    withheld = {item for sitting in sets for item in sitting.conditions.withheld_items}
    answered = out_of_play(user).filter(answered_at__isnull=False)
    return answered.exclude(sitting__in=held).exclude(item__in=withheld, sitting__kind=Kind.SET)


def past_mistakes(user: User) -> AttemptQuerySet:
    """The latest first."""
    return reviewable_by(user).counted().filter(right=False).order_by("-pk")


def review_for_trainee(attempt: Attempt, *, is_drawn: bool = False) -> Review:
    """With its key if they may see that."""
    if not attempt.shows_key:
        return review_without_key(attempt.question, attempt.answer)
    record_key_shown(attempt)
    return review_of(attempt.question, attempt.answer, is_drawn=is_drawn)


def record_key_shown(attempt: Attempt) -> None:
    """Work whose keys or cards were new to the trainee here can no longer be reopened."""
    sitting = attempt.sitting
    is_new = sitting.terms.is_exam or attempt.answered_at is None or _shows_live_cards(attempt)
    if sitting.is_assigned and is_new and not sitting.keys_shown:
        Sitting.objects.filter(pk=sitting.pk).exclude(finished_at=None).update(keys_shown=True)


def _shows_live_cards(attempt: Attempt) -> bool:
    sitting = attempt.sitting
    return not sitting.last_part.is_finished and sitting.attempts.filter(of_an_unended_hand(), pk=attempt.pk).exists()
