"""Who has earned a certificate, and what the others lack. Nothing here writes."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.certificates.models import Certificate, Renewal
from tutor.certificates.validity import Dates, passed_at
from tutor.courses.marks import FinalMark, TraineeMarks, class_marks
from tutor.courses.models import Assignment, Candidate, Requirements
from tutor.courses.requirements import must_be_passed, title_of
from tutor.courses.standings import Standing
from tutor.school.models import Enrolment
from tutor.ui.templatetags.figures import percent


@dataclass
class Claim:
    """One trainee's claim to a new certificate."""

    requirements: Requirements
    enrolment: Enrolment
    marks: list[Standing]  # those that it would rest on
    certificates: list[Certificate]  # theirs in this class, in the order in which they were earned
    lacks: list[str]  # what is still to be passed
    to_do: list[str] = field(default_factory=list)  # other work, without which their final mark is not enough
    final: FinalMark | None = None  # None for a recertification
    is_renewal: bool = False
    has_changed_since: bool = False  # a mark has, since the certificate that they hold was issued
    sat_as: str = ""  # the name under which they sat a supervised exam, if it is theirs no longer

    @property
    def held(self) -> Certificate | None:
        return next((one for one in reversed(self.certificates) if not one.revoked_at), None)

    @property
    def qualifies(self) -> bool:
        """The same marks never earn a second certificate, unless the first is revoked."""
        if self.lacks or self.to_do or not self.marks:
            return False
        held = self.held
        return held is None or all(mark.finished_at and mark.finished_at > held.first_issued_at for mark in self.marks)

    @property
    def is_due(self) -> bool:
        """Whether "all who qualify" takes them in. A revocation is never undone in passing."""
        return self.qualifies and not self.has_lapsed and not (self.certificates and self.certificates[-1].revoked_at)

    # The rest are for a claim that qualifies.

    @property
    def replaces(self) -> Certificate | None:
        """The revoked certificate that the same passes had earned."""
        passed, replaced = passed_at(self.marks), {one.replaces_id for one in self.certificates}
        earned = (one for one in self.certificates if one.first_issued_at >= passed and one.pk not in replaced)
        return next((one for one in earned if one.revoked_at), None)

    @property
    def dates(self) -> Dates:
        if revoked := self.replaces:
            return Dates.of(revoked)
        return Dates.starting(passed_at(self.marks), self.requirements.valid_months, self.requirements.school_class)

    @property
    def has_lapsed(self) -> bool:
        """Whether the certificate would be expired as it is issued."""
        return self.dates.expires_on < timezone.localdate(timezone=self.requirements.school_class.zone)


def claims(requirements: Requirements) -> list[Claim]:
    """Of each member who has an account, in a number of queries that does not grow with the class."""
    school_class = requirements.school_class
    required = must_be_passed(school_class)
    certificates = defaultdict(list)
    for certificate in school_class.certificates.defer("marks", "wording").order_by("first_issued_at", "pk"):
        certificates[certificate.user_id].append(certificate)
    renewals = Renewal.objects.filter(assignment__school_class=school_class, certificate__revoked_at=None)
    exams = {
        one.certificate.user_id: one.assignment
        for one in renewals.select_related("certificate", "assignment").order_by("pk")
    }
    changed = dict(school_class.mark_changes.values_list("user").annotate(Max("changed_at")).order_by())
    sat_as = defaultdict(list)
    candidates = Candidate.objects.filter(sitting__school_class=school_class).order_by("-pk")
    for user_id, name in candidates.values_list("sitting__user", "name"):
        sat_as[user_id].append(name)
    found = []
    for theirs in class_marks(school_class).trainees:
        user = theirs.enrolment.user
        if not user.is_active:
            continue
        claim = _claim(requirements, theirs, required, certificates[user.pk])
        claim.final = theirs.final
        if requirements.final_minimum:
            _hold_to_the_final_mark(claim, theirs, required, requirements.final_minimum)
        if user.pk in exams and not claim.qualifies:
            claim = _claim(requirements, theirs, [exams[user.pk]], certificates[user.pk])
            claim.is_renewal = True
        claim.has_changed_since = bool(claim.held and user.pk in changed and changed[user.pk] > claim.held.issued_at)
        claim.sat_as = next((name for name in sat_as[user.pk] if name != theirs.enrolment.name_on_record), "")
        found.append(claim)
    return found


def _claim(
    requirements: Requirements, theirs: TraineeMarks, required: list[Assignment], certificates: list[Certificate]
) -> Claim:
    given = {mark.assignment: mark for mark in theirs.marks if mark}
    passed = [given[column] for column in required if column in given and given[column].passed]
    lacks = [_lack(one, given.get(one)) for one in required if not (one in given and given[one].passed)]
    return Claim(requirements, theirs.enrolment, passed, certificates, lacks)


def _lack(column: Assignment, mark: Standing | None) -> str:
    """Its title, and why it is not passed."""
    if mark is None and not column.withdrawn:
        return _("{title} (not given to them)").format(title=column)
    if mark and mark.best and (why := mark.best.why_not_passed):
        return f"{title_of(column)} ({percent(mark.score)}. {why})"
    return title_of(column)


def _hold_to_the_final_mark(claim: Claim, theirs: TraineeMarks, required: list[Assignment], minimum: int) -> None:
    """It must be complete, and high enough. Overdue work counts as nought, so it is named only if the mark is low."""
    final = theirs.final
    is_low = (final.share or 0) < Fraction(minimum, 100)
    if is_low and (final.share is not None or final.is_complete):
        text = _("A final mark of {percent}% (now {mark})")
        claim.lacks.append(text.format(percent=minimum, mark=percent(final.score)))
    undone = [mark.assignment for mark in theirs.marks if mark and mark.counts_in_final and not mark.is_done]
    claim.to_do = [str(one) for one in undone if one not in required and (is_low or not one.is_past_due())]
