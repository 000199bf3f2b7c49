"""All that is kept about one person, as JSON. Other programs read it, so its fields stay."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import F

from tutor.accounts.models import User
from tutor.box.models import DealtHand, Shift
from tutor.box.reviewable import of_an_unended_hand, reviewable_by
from tutor.certificates.models import Certificate
from tutor.courses.marks import class_marks
from tutor.courses.models import Candidate, Dispute, ExamDevice
from tutor.drills.syllabus import Syllabus
from tutor.jobs.cancellation import until_cancelled
from tutor.sittings.models import Sitting

FORMAT = 1
_PERSON = ("name", "username", "email", "role", "created_at", "time_zone", "syllabus", "audition_date", "last_login")
_SETTINGS = ("game", "limit", "hides_totals", "daily_goal")
_SITTING = (
    *("id", "kind", "title", "lesson", "started_at", "finished_at", "right", "total", "passed"),
    *("box_right", "box_total", "pass_mark"),
    *("weighs_duties", "weighted_right", "weighted_total", "stored_shortfalls", "was_unhurried"),
)
_SHIFT = (
    "sitting_id",
    "level",
    "players",
    "least_hands",
    "least_minutes",
    "is_unhurried",
    "calls_in_english",
    "is_card_by_card",
    "is_repeat",
    "unit",
)
_CERTIFICATE = (
    *("serial", "public_path", "status", "name", "student_id", "school", "course", "wording", "house_version"),
    *("house_dated", "marks", "final_percent", "examiner", "issued_on", "expires_on", "revoked_at", "revoked_because"),
    *("final_was_changed", "passed_on", "time_zone", "issued_at"),
)
_CHANGE = (
    *("changed_at", "changed_by_name", "reason", "note", "class_name", "title", "sitting_id"),
    *("score_before", "score_after", "passed_before", "passed_after", "pass_mark_before", "pass_mark_after"),
)
_EXAM_DEVICE = ("sitting_id", "absences", "moves", "other_device_at", "ended_by_name")
_PRACTICAL = ("examiner_name", "started_at", "finished_at", "right", "total", "starred_faults", "pass_mark", "passed")
_READ_AT_ONCE = 200


def personal_data(user: User) -> Iterator[str]:
    """One JSON object. An answer whose key is still withheld is left out, since its question holds that key."""
    parts: dict[str, Iterable[Any]] = {
        "classes": user.enrolments.values("school_class__name", "student_id", "extra_time", "joined_at", "listed_name"),
        "disputes": Dispute.objects.filter(attempt__user=user).values("text", "reply", "status", "raised_at"),
        "live_answers": _live_answers(user),
        "sittings": user.sittings.order_by("pk").values(*_SITTING),
        "attempts": _attempts(user),
        "shifts": Shift.objects.filter(sitting__user=user).order_by("pk").values(*_SHIFT, table=F("stored_table")),
        "dealt_hands": _dealt_hands(user),
        "supervised_exams": Candidate.objects.filter(sitting__user=user).values("sitting_id", "name", "student_id"),
        "exam_desks": ExamDevice.objects.filter(sitting__user=user).values(
            *_EXAM_DEVICE, minutes_added=F("sitting__minutes_added")
        ),
        "certificates": map(_certificate, user.certificates.all()),
        "mark_changes": user.mark_changes.values(*_CHANGE),
        "practical_results": _practical_results(user),
        "final_marks": _final_marks(user),
    }
    person = {name: getattr(user, name) for name in (*_PERSON, *_SETTINGS)}
    person["raked"] = any(stakes.rake for stakes in Syllabus.from_stored(user.syllabus).stakes)
    yield f'{{"format": {FORMAT}, "person": {_json(person)}'
    for name, rows in parts.items():
        yield f',\n"{name}": ['
        for index, row in enumerate(until_cancelled(rows)):
            yield ("," if index else "") + "\n" + _json(row)
        yield "]"
    yield "}\n"


def _certificate(certificate: Certificate) -> dict[str, Any]:
    return {name: getattr(certificate, name) for name in _CERTIFICATE}


def _live_answers(user: User) -> Iterator[dict[str, Any]]:
    votes = user.attempts.filter(sitting__participant__isnull=False).order_by("answered_at", "pk")
    for title, number, answer, at in votes.values_list(
        "sitting__participant__live__title", "number", "answer", "answered_at"
    ):
        yield {"round__live__title": title, "round__number": number, "answer": answer, "arrived_at": at}


def _attempts(user: User) -> Iterator[dict[str, Any]]:
    attempts = reviewable_by(user).select_related("question__hand").order_by("pk")
    # Like reviewing them, this keeps an exam from being reopened.
    exams = Sitting.objects.filter(pk__in=attempts.values("sitting"), assignment__as_exam=True)
    exams.exclude(finished_at=None).update(keys_shown=True)
    cut_short = attempts.filter(of_an_unended_hand()).values("sitting")
    user.sittings.filter(pk__in=cut_short).exclude(assignment=None).update(keys_shown=True)
    for attempt in attempts.iterator(_READ_AT_ONCE):
        yield {
            "sitting_id": attempt.sitting_id,
            "number": attempt.number,
            "stored_question": attempt.question.whole(),
            "answer": attempt.answer,
            "right": attempt.right,
            "answered_at": attempt.answered_at,
            "milliseconds": attempt.milliseconds,
            "misconceptions": attempt.misconceptions,
            "voided": bool(attempt.excluded),
            "excluded": attempt.excluded,
        }


def _dealt_hands(user: User) -> Iterator[dict[str, Any]]:
    """Those that have ended, since a record names the cards that are still to come."""
    ended = DealtHand.objects.filter(shift__sitting__user=user, is_over=True).select_related("hand")
    for dealt in ended.order_by("shift", "number").iterator(_READ_AT_ONCE):
        yield {
            "sitting_id": dealt.shift_id,
            "number": dealt.number,
            "phh": dealt.hand.phh,
            "twists": dealt.incidents,
            "milliseconds": dealt.milliseconds,
        }


def _practical_results(user: User) -> Iterator[dict[str, Any]]:
    """The finished ones: until then, the hand that the trainee is to deal is the examiner's secret."""
    for result in user.practical_results.exclude(finished_at=None).select_related("assignment__school_class"):
        sheet = result.sheet
        yield {
            "class": result.assignment.school_class.name,
            "title": result.assignment.title,
            **{name: getattr(result, name) for name in _PRACTICAL},
            "milliseconds": sheet.clock_at(result.age()),
            "points": [one.point._asdict() | {"verdict": one.verdict, "note": one.note} for one in sheet.judged],
            "note": sheet.note,
            "hand": result.script.get("phh"),
            "faults_in_the_hand": sheet.faulted_acts,
        }


def _final_marks(user: User) -> Iterator[dict[str, Any]]:
    for enrolment in user.enrolments.select_related("school_class"):
        for _enrolment, _marks, final in class_marks(enrolment.school_class, [user.pk]).trainees:
            shares = {"theory": final.theory, "practice": final.practice, "final": final.share}
            yield {
                "class": enrolment.school_class.name,
                **{name: None if share is None else float(share) for name, share in shares.items()},
                "is_complete": final.is_complete,
            }


def _json(value: object) -> str:
    return json.dumps(value, default=str, ensure_ascii=False)
