"""Who has earned a certificate, and what the others lack. Nothing here writes."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from django.db.models import Max
from django.utils.translation import gettext as _

from tutor.assessment.marks import Column, FinalMark, Mark, TraineeMarks, class_marks
from tutor.certificates.awarding import must_be_passed
from tutor.certificates.models import Award, Candidate, Certificate, Renewal
from tutor.school.models import Enrolment


@dataclass
class Claim:
    """One trainee's claim to a new certificate."""

    enrolment: Enrolment
    marks: list[Mark]  # those that it would rest on
    final: FinalMark | None  # None for a recertification
    lacks: list[str]
    certificates: list[Certificate]  # theirs in this class, in order
    is_renewal: bool = False
    has_changed_since: bool = False  # a mark has, since the certificate that they hold was issued
    sat_as: str = ""  # the name under which they sat a supervised exam, if it is theirs no longer

    @property
    def held(self) -> Certificate | None:
        return next((one for one in reversed(self.certificates) if not one.revoked_at), None)

    @property
    def qualifies(self) -> bool:
        """The same marks never earn a second certificate, unless the first is revoked."""
        if self.lacks or not self.marks:
            return False
        held = self.held
        return held is None or all(mark.finished_at and mark.finished_at > held.issued_at for mark in self.marks)

    @property
    def is_due(self) -> bool:
        """Whether "all who qualify" takes them in. A revocation is never undone in passing."""
        return self.qualifies and not (self.certificates and self.certificates[-1].revoked_at)


def claims(award: Award) -> list[Claim]:
    """Of each member who has an account, in a number of queries that does not grow with the class."""
    school_class, required = award.school_class, must_be_passed(award)
    certificates = defaultdict(list)
    for certificate in school_class.certificates.defer("marks", "wording"):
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
        claim = _claim(theirs, required, award.final_minimum, certificates[user.pk])
        if user.pk in exams and not claim.qualifies:
            claim = _claim(theirs, [exams[user.pk]], None, certificates[user.pk])
            claim.final, claim.is_renewal = None, True
        claim.has_changed_since = bool(claim.held and user.pk in changed and changed[user.pk] > claim.held.issued_at)
        claim.sat_as = next((name for name in sat_as[user.pk] if name != theirs.enrolment.name_on_record), "")
        found.append(claim)
    return found


def _claim(
    theirs: TraineeMarks, required: list[Column], final_minimum: int | None, certificates: list[Certificate]
) -> Claim:
    passed = {mark.column: mark for mark in theirs.marks if mark and mark.passed}
    lacks, final = [str(column) for column in required if column not in passed], theirs.final
    if final_minimum and not (final.is_complete and (final.share or 0) >= Fraction(final_minimum, 100)):
        lacks.append(_("A final mark of {percent}%").format(percent=final_minimum))
    return Claim(theirs.enrolment, [passed[one] for one in required if one in passed], final, lacks, certificates)
