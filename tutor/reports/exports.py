"""The rows of a class's spreadsheets. Other programs read them, so a new column goes after the present ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from itertools import chain

from django.utils import translation
from django.utils.translation import gettext as _

from tutor.courses.standing import Standing
from tutor.reports.gradebook import gradebook
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.models import Attempt, Sitting
from tutor.ui.spreadsheets import Cell

_READ_AT_ONCE = 200

Row = Sequence[Cell]


def gradebook_rows(school_class: SchoolClass, zone: tzinfo) -> list[Row]:
    assignments = list(school_class.assignments.all())
    marks = [(f"{one.title} (%)", _("{title}: result").format(title=one.title)) for one in assignments]
    dates = [_("{title}: date").format(title=one.title) for one in assignments]
    rows: list[Row] = [[_("Name"), _("E-mail"), _("Id"), *chain.from_iterable(marks), *dates]]
    for enrolment, _name, standings in gradebook(school_class, assignments):
        person = [str(enrolment.user), enrolment.user.email, enrolment.student_id]
        finished = [_moment(one.best.finished_at, zone) if one and one.best else None for one in standings]
        rows.append([*person, *chain.from_iterable(map(_mark, standings)), *finished])
    return rows


def attempt_rows(school_class: SchoolClass, zone: tzinfo) -> Iterator[Row]:
    headings = [
        *(_("Name"), _("Id"), _("When"), _("Drill"), _("Rule"), _("Right"), _("Milliseconds"), _("Misconception")),
        *(_("Assignment or practice"), _("Try"), _("Question number"), _("Question"), _("Result")),
        *(_("Drill's name"), _("Rule's name"), _("Misconception's name")),
    ]
    language = translation.get_language()

    def rows() -> Iterator[Row]:
        for enrolment in list(school_class.enrolments.select_related("user")):
            for batch, work in _batches(school_class, enrolment):
                # The rows are read after the view has returned, when its language is no longer active.
                with translation.override(language):
                    worded = [_attempt_row(enrolment, attempt, work[attempt.sitting_id], zone) for attempt in batch]
                yield from worded

    return chain([headings], rows())


def _mark(standing: Standing | None) -> tuple[Cell, Cell]:
    if standing is None:
        return None, None
    best = standing.best
    return 100 * best.right // best.total if best and best.total else None, standing.result


def _batches(
    school_class: SchoolClass, enrolment: Enrolment
) -> Iterator[tuple[list[Attempt], dict[int, tuple[Sitting, int | None]]]]:
    """In short queries, so that no cursor stays open for as long as a slow download."""
    theirs = Attempt.objects.seen_by(school_class).marked().filter(user=enrolment.user_id)
    theirs = theirs.select_related("question").defer("answer").order_by("pk")
    tries, counted = {}, Counter[int]()
    assigned = enrolment.user.sittings.filter(school_class=school_class).exclude(assignment=None).order_by("pk")
    for sitting_id, assignment_id in assigned.values_list("pk", "assignment"):
        counted[assignment_id] += 1
        tries[sitting_id] = counted[assignment_id]
    last = 0
    while batch := list(theirs.filter(pk__gt=last)[:_READ_AT_ONCE]):
        sittings = Sitting.objects.select_related("assignment").defer("assignment__stored_items")
        found = sittings.filter(pk__in={attempt.sitting_id for attempt in batch})
        yield batch, {sitting.pk: (sitting, tries.get(sitting.pk)) for sitting in found}
        last = batch[-1].pk


def _attempt_row(enrolment: Enrolment, attempt: Attempt, work: tuple[Sitting, int | None], zone: tzinfo) -> Row:
    question, misconception, (sitting, try_number) = attempt.question, attempt.misconception, work
    return [
        str(enrolment.user),
        enrolment.student_id,
        _moment(attempt.answered_at, zone),
        question.drill,
        question.rule,
        int(bool(attempt.right)),
        attempt.milliseconds,
        "".join(attempt.misconceptions[:1]),
        str(sitting.assignment or sitting),
        try_number,
        attempt.number,
        str(question),
        attempt.verdict,
        question.drill_title,
        question.rule_title,
        str(misconception.name) if misconception else "",
    ]


def _moment(at: datetime | None, zone: tzinfo) -> Cell:
    return f"{at.astimezone(zone):%Y-%m-%d %H:%M}" if at else None
