"""Time spent practising, worked out from the answers and the hands dealt. Only doing something earns any."""

from collections import defaultdict
from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db.models import Count, Exists, FloatField, Func, OuterRef, Subquery, Sum
from django.db.models.functions import Greatest, Least, NullIf

from tutor.accounts.models import User
from tutor.box.models import DealtHand, Shift
from tutor.drills.acts.gestures import Verb
from tutor.drills.acts.moment import SLUG as BOX
from tutor.sittings.models import Attempt, StoredQuestion

# A question counts for no more than this, and a longer stop at its feedback is a break.
_LONGEST_STOP = timedelta(minutes=1)
# Players go on without the dealer, so a hand in the box counts for no more than this for each thing that they did.
_LONGEST_ACT = timedelta(seconds=15)
_MILLISECOND = timedelta(milliseconds=1)

Spent = tuple[int, date, timedelta]  # by whom, on which day of their own time zone, and how long


def minutes_by_day(users: Collection[User], first: date, last: date) -> dict[int, dict[date, int]]:
    """Whole minutes, by each user's id and their own days. It takes two queries, however many they are."""
    spent: dict[int, dict[date, timedelta]] = {user.pk: defaultdict(timedelta) for user in users}
    for user_id, day, length in (*_on_questions(users, first, last), *_in_the_box(users, first, last)):
        spent[user_id][day] += length
    days = [first + timedelta(offset) for offset in range((last - first).days + 1)]
    return {user_id: {day: theirs[day] // timedelta(minutes=1) for day in days} for user_id, theirs in spent.items()}


class _Milliseconds(Func):
    """A moment as a number. On SQLite, Django subtracts moments in Python, which takes a second for a large class."""

    template = "(EXTRACT(EPOCH FROM %(expressions)s) * 1000)"
    output_field = FloatField()

    def as_sqlite(self, compiler: Any, connection: Any, **options: Any) -> Any:
        return self.as_sql(compiler, connection, template="ROUND(JULIANDAY(%(expressions)s) * 86400000)", **options)


def _on_questions(users: Collection[User], first: date, last: date) -> list[Spent]:
    """The time for which each was in view, and that between the answer before it and its being shown."""
    in_a_shift = Exists(Shift.objects.filter(sitting=OuterRef("sitting")))
    is_act = Exists(StoredQuestion.objects.filter(pk=OuterRef("question"), content__drill=BOX))
    # The first test spares reading most questions.
    answers = Attempt.objects.filter(~in_a_shift | ~is_act, user__in=users, day__range=(first, last))
    before = Attempt.objects.filter(sitting=OuterRef("sitting"), number=OuterRef("number") - 1)
    pause = _Milliseconds("shown_at") - _Milliseconds(Subquery(before.values("answered_at")))
    longest = _LONGEST_STOP // _MILLISECOND
    a_break = longest + 1.0
    totals = answers.values_list("user", "day").annotate(
        thinking=Sum(Least("milliseconds", longest), default=0),
        # A filter would look up the answer before once for each of its bounds.
        reading=Sum(NullIf(Least(Greatest(pause, 0.0), a_break), a_break), default=0.0),
    )
    return [(user, day, (thinking + reading) * _MILLISECOND) for user, day, thinking, reading in totals]


def _in_the_box(users: Collection[User], first: date, last: date) -> list[Spent]:
    """A hand belongs to the day on which it was last played."""
    acts = Attempt.objects.filter(sitting=OuterRef("shift"), question__hand=OuterRef("hand"))
    made = acts.exclude(answer__act=Verb.NOTHING.value).values("sitting").annotate(count=Count("pk")).values("count")
    # Wide enough for every time zone.
    around = [datetime.combine(day, time(), UTC) for day in (first - timedelta(1), last + timedelta(2))]
    hands = DealtHand.objects.filter(shift__sitting__user__in=users, heard_at__range=around).order_by()
    rows = hands.annotate(acts=Subquery(made)).values_list("shift__sitting__user", "heard_at", "milliseconds", "acts")
    zones = {user.pk: user.zone for user in users}
    return [
        (user, heard_at.astimezone(zones[user]).date(), min(played * _MILLISECOND, (count or 0) * _LONGEST_ACT))
        for user, heard_at, played, count in rows
    ]
