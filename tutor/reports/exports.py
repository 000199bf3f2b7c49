"""The rows of a class's spreadsheets. Other programs read them, so a new column goes after the present ones."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, tzinfo
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from tutor.courses.marks import class_marks
from tutor.courses.models import Assignment
from tutor.courses.standings import Standing
from tutor.drills.catalogue import ASKED_BY
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.words.rules import rule_title
from tutor.reports.changes import changes_by_trainee
from tutor.reports.headings import distinct_titles
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.models import Attempt, Exclusion, Sitting
from tutor.stud.rules import Rule
from tutor.ui.spreadsheets import Cell

_READ_AT_ONCE = 500
_ANSWER_FIELDS = (
    "pk",
    "sitting_id",
    "number",
    "answered_at",
    "right",
    "excluded",
    "milliseconds",
    "misconceptions",
    "question__content",
)

Row = Sequence[Cell]


class _Words(NamedTuple):
    language: str | None
    drills: dict[str, str]
    rules: dict[str, str]
    misconceptions: dict[str, str]
    verdicts: dict[bool | None, str]
    prompted: str


def gradebook_rows(school_class: SchoolClass, zone: tzinfo) -> list[Row]:
    marks = class_marks(school_class)
    theory, changes = len(marks.theory), changes_by_trainee(school_class, zone)
    first = [_("Name"), _("E-mail"), _("Id")]
    last = [_("Theory (%)"), _("Practical tests (%)"), _("Final mark (%)"), _("Changes to marks"), _("Why not passed")]
    titles = distinct_titles(marks.assignments, _all_headings, first + last)
    headings = [
        *first,
        *chain.from_iterable(_mark_headings(titles[one]) for one in marks.theory),
        *(_date_heading(titles[one]) for one in marks.theory),
        *chain.from_iterable(_all_headings(titles[test]) for test in marks.practicals),
        *last,
    ]
    rows: list[Row] = [headings]
    for enrolment, theirs, final in marks.trainees:
        rows.append(
            [
                *(enrolment.name_on_record, enrolment.user.email, enrolment.student_id),
                *chain.from_iterable(map(_mark, theirs[:theory])),
                *(_date(mark, zone) for mark in theirs[:theory]),
                *chain.from_iterable([*_mark(mark), _date(mark, zone)] for mark in theirs[theory:]),
                *map(_per_cent, (final.theory, final.practice, final.share)),
                changes.get(enrolment.user_id),
                _reasons(theirs, titles),
            ]
        )
    return rows


def attempt_rows(school_class: SchoolClass, zone: tzinfo) -> Iterator[Row]:
    headings = [
        *(_("Name"), _("Id"), _("When"), _("Drill"), _("Rule"), _("Right"), _("Milliseconds"), _("Misconception")),
        *(_("Assignment or practice"), _("Try"), _("Question number"), _("Question"), _("Result")),
        *(_("Drill's name"), _("Rule's name"), _("Misconception's name")),
    ]
    # The rows are read after the view has returned, when its language is no longer active.
    words = _Words(
        language=translation.get_language(),
        drills={slug: str(drill.title) for slug, drill in ASKED_BY.items()},
        rules={rule.value: rule_title(rule) for rule in Rule},
        misconceptions={slug: str(wrong.name) for slug, wrong in MISCONCEPTIONS.items()},
        verdicts={right: Attempt(right=right).verdict for right in (True, False, None)},
        prompted=str(Exclusion.PROMPTED.label),
    )
    enrolments = list(school_class.enrolments.select_related("user"))
    return chain([headings], chain.from_iterable(_trainee_rows(one, words, zone) for one in enrolments))


def _all_headings(title: str) -> list[str]:
    return [*_mark_headings(title), _date_heading(title)]


def _mark_headings(title: str) -> tuple[str, str]:
    return f"{title} (%)", _("{title}: result").format(title=title)


def _date_heading(title: str) -> str:
    return _("{title}: date").format(title=title)


def _mark(mark: Standing | None) -> tuple[Cell, Cell]:
    return (_per_cent(mark.share), mark.result) if mark else (None, None)


def _reasons(marks: Sequence[Standing | None], titles: Mapping[Assignment, str]) -> Cell:
    """A line for each piece of work that was not passed."""
    tries = ((titles[mark.assignment], mark.best) for mark in marks if mark and mark.best)
    return "\n".join(f"{title}: {best.why_not_passed}" for title, best in tries if best.why_not_passed) or None


def _date(mark: Standing | None, zone: tzinfo) -> Cell:
    return _moment(mark.finished_at, zone) if mark else None


def _per_cent(share: Fraction | None) -> Cell:
    return None if share is None else int(100 * share)


def _trainee_rows(enrolment: Enrolment, words: _Words, zone: tzinfo) -> Iterator[Row]:
    with translation.override(words.language):
        name = enrolment.name_on_record
    for batch in _answers_of(enrolment):
        with translation.override(words.language):
            work = _titles_and_tries(enrolment, {answer.sitting_id for answer in batch})
        for answer in batch:
            question, blamed = answer.question__content, "".join(answer.misconceptions[:1])
            drill, rule = question["drill"], question["rule"] or ""
            drill_name, rule_name = words.drills.get(drill, drill), words.rules.get(rule, rule)
            is_prompted = answer.excluded == Exclusion.PROMPTED
            yield [
                name,
                enrolment.student_id,
                _moment(answer.answered_at, zone),
                drill,
                rule,
                int(bool(answer.right) and not is_prompted),
                answer.milliseconds,
                blamed,
                *work[answer.sitting_id],
                answer.number,
                question["notes"].get("title") or rule_name or drill_name,
                words.prompted if is_prompted else words.verdicts[answer.right],
                drill_name,
                rule_name,
                words.misconceptions.get(blamed, ""),
            ]


def _answers_of(enrolment: Enrolment) -> Iterator[list[Any]]:
    """In short queries, so that no cursor stays open for as long as a slow download."""
    theirs = Attempt.objects.seen_by(enrolment.school_class).marked().filter(user=enrolment.user_id).order_by("pk")
    last = 0
    while batch := list(theirs.filter(pk__gt=last).values_list(*_ANSWER_FIELDS, named=True)[:_READ_AT_ONCE]):
        yield batch
        last = batch[-1].pk


def _titles_and_tries(enrolment: Enrolment, sitting_ids: set[int]) -> dict[int, tuple[str, int | None]]:
    """Which try each sitting was, where it was for an assignment."""
    sittings = Sitting.objects.filter(pk__in=sitting_ids).select_related("assignment").defer("assignment__stored_items")
    assigned = Sitting.objects.filter(user=enrolment.user_id).exclude(assignment=None).order_by("pk")
    tries, so_far = {}, Counter[int]()
    for sitting_id, assignment_id in assigned.values_list("pk", "assignment"):
        so_far[assignment_id] += 1
        tries[sitting_id] = so_far[assignment_id]
    return {one.pk: (one.assignment.title if one.assignment else str(one), tries.get(one.pk)) for one in sittings}


def _moment(at: datetime | None, zone: tzinfo) -> Cell:
    return f"{at.astimezone(zone):%Y-%m-%d %H:%M}" if at else None
