"""Issuing certificates."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.certificates.claims import Claim, claims
from tutor.certificates.models import Certificate, Renewal
from tutor.certificates.topics import AskedTopics
from tutor.courses.models import Candidate, Requirements
from tutor.courses.requirements import requirements_of
from tutor.courses.standings import Standing
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.words.games import game_name
from tutor.drills.words.house import PRESET_NAMES
from tutor.school.actions import lock_class
from tutor.school.models import HouseVersion, SchoolClass
from tutor.school.versions import current_version
from tutor.sittings.marks import mark_after_voids
from tutor.sittings.models import Sitting
from tutor.sittings.progress import lock_progress


class UnnamedSchoolError(Exception):
    pass


@transaction.atomic
def issue(school_class: SchoolClass, user_ids: Collection[int], examiner: User) -> list[Certificate]:
    """To those of them who qualify now. Under the class's lock, a double tap issues nothing twice."""
    school_class = lock_class(school_class.pk)
    requirements = requirements_of(school_class)
    if not requirements.school:
        raise UnnamedSchoolError(_("Enter the school's name first. It heads the certificate."))
    members = set(school_class.enrolments.values_list("user", flat=True)) & set(user_ids)
    lock_progress(members)
    mark_after_voids(Sitting.objects.filter(school_class=school_class, user__in=members))
    earned = [claim for claim in claims(requirements) if claim.enrolment.user_id in members and claim.qualifies]
    if not earned:
        return []
    current_version(school_class)
    drafter = _Drafter(requirements, examiner, earned)
    issued = Certificate.objects.bulk_create([drafter.draft(claim) for claim in earned], batch_size=100)
    for certificate in issued:
        if certificate.replaces_id:
            Renewal.objects.filter(certificate=certificate.replaces_id).update(certificate=certificate)
    return issued


class _Drafter:
    """A certificate names the syllabus and the rules that its holder was last tested on, whatever they are now."""

    def __init__(self, requirements: Requirements, examiner: User, earned: Sequence[Claim]) -> None:
        school_class = requirements.school_class
        self._requirements, self._examiner = requirements, examiner
        self._versions = list(school_class.house_versions.all())
        self._supervised = set(
            Candidate.objects.filter(sitting__school_class=school_class).values_list("pk", flat=True)
        )
        last_sat = [sitting.pk for claim in earned if (sitting := _last_sitting(claim))]
        self._sittings = Sitting.objects.only("stored_syllabus").in_bulk(last_sat)
        self._topics = AskedTopics([mark for claim in earned for mark in claim.marks])

    def draft(self, claim: Claim) -> Certificate:
        requirements, enrolment, sitting = self._requirements, claim.enrolment, _last_sitting(claim)
        syllabus = self._sittings[sitting.pk].syllabus if sitting else requirements.school_class.syllabus
        syllabus = replace(syllabus, topics=self._topics.covered_by(claim.marks, syllabus))
        version = self._version_for(claim)
        final = claim.final.share if claim.final and claim.final.is_complete else None
        return Certificate(
            user=enrolment.user,
            school_class=requirements.school_class,
            name=enrolment.name_on_record,
            student_id=enrolment.student_id,
            school=requirements.school,
            course=requirements.course,
            games=[game.code for game in syllabus.games],
            wording={language: _wording(syllabus, version, language) for language, _name in settings.LANGUAGES},
            house_version=version.number,
            house_dated=timezone.localdate(version.saved_at, requirements.school_class.zone),
            marks=[self._printed(mark) for mark in claim.marks],
            final_percent=None if final is None else int(100 * final),
            final_was_changed=bool(final is not None and claim.final and claim.final.changes),
            examiner=str(self._examiner),
            replaces=claim.replaces,
            **claim.dates._asdict(),
        )

    def _version_for(self, claim: Claim) -> HouseVersion:
        tested_at = max(mark.best.started_at for mark in claim.marks if mark.best)
        return next((one for one in reversed(self._versions) if one.saved_at <= tested_at), self._versions[0])

    def _printed(self, mark: Standing) -> dict[str, Any]:
        best = mark.best
        return {
            "title": mark.assignment.title,
            "percent": int(100 * (mark.share or 0)),
            "pass_mark": best.pass_mark if best else None,
            "examiner": mark.examiner_name,
            "is_supervised": bool(mark.best_sitting and mark.best_sitting.pk in self._supervised),
            "was_changed": bool(mark.changes),
        }


def _last_sitting(claim: Claim) -> Sitting | None:
    sittings = [mark.best_sitting for mark in claim.marks if mark.best_sitting]
    return max(sittings, key=lambda sitting: sitting.started_at, default=None)


def _wording(syllabus: Syllabus, version: HouseVersion, language: str) -> dict[str, str]:
    with translation.override(language):
        return {
            "games": ", ".join(game_name(game) for game in syllabus.games),
            "topics": " · ".join(str(TOPICS[slug].title) for slug in syllabus.topics),
            "rulebook": str(PRESET_NAMES[version.house.based_on]),
        }
