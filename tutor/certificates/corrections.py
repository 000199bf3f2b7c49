"""Revoking a certificate, and replacing one that has a mistake in it."""

from collections.abc import Collection
from copy import copy
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.certificates.dates import months_after
from tutor.certificates.models import Certificate, Renewal, new_serial_suffix, new_token
from tutor.certificates.recertification import cancel_recertification
from tutor.courses.models import Requirements
from tutor.school.actions import lock_class


class NotCorrectedError(Exception):
    """Its text is for the instructor."""


@transaction.atomic
def revoke(certificate: Certificate, by: User, because: str) -> bool:
    """False if it was revoked already, in which case the first reason stands."""
    if not _mark_revoked(certificate, by, because):
        return False
    cancel_recertification(certificate, by, because)
    return True


def possible_corrections(certificate: Certificate) -> dict[str, Any]:
    """By field, what the class's records say today, where the certificate says something else."""
    school_class, today = certificate.school_class, dict[str, Any]()
    if school_class is None or certificate.revoked_at:
        return {}
    theirs = {"user": certificate.user_id, "user__is_active": True}
    if place := school_class.enrolments.filter(**theirs).first() or school_class.removals.filter(**theirs).first():
        today |= {"name": place.name_on_record, "student_id": place.student_id}
    if requirements := Requirements.objects.filter(school_class=school_class).exclude(school="").first():
        expires_on = months_after(certificate.valid_from, requirements.valid_months)
        today |= {"school": requirements.school, "course": requirements.course, "expires_on": expires_on}
    return {field: value for field, value in today.items() if value != getattr(certificate, field)}


@transaction.atomic
def correct(certificate: Certificate, fields: Collection[str], by: User, because: str) -> Certificate:
    """Revokes it, and returns a copy with those of its `possible_corrections`. The copy takes its recertification."""
    corrections = {field: value for field, value in possible_corrections(certificate).items() if field in fields}
    if not corrections:
        raise NotCorrectedError(_("It says what the class's records say, so there is nothing to correct."))
    if not _mark_revoked(certificate, by, because):
        raise NotCorrectedError(_("It had been revoked already."))
    replacement = copy(certificate)
    replacement.pk, replacement.replaces_id = None, certificate.pk
    replacement.token, replacement.serial_suffix = new_token(), new_serial_suffix()
    for field, value in corrections.items():
        setattr(replacement, field, value)
    replacement.save()
    Renewal.objects.filter(certificate=certificate).update(certificate=replacement)
    return replacement


def _mark_revoked(certificate: Certificate, by: User, because: str) -> bool:
    if certificate.school_class_id:
        # So that no recertification is assigned to it meanwhile.
        lock_class(certificate.school_class_id)
    standing = Certificate.objects.named().filter(pk=certificate.pk, revoked_at=None)
    return bool(standing.update(revoked_at=timezone.now(), revoked_by_name=str(by), revoked_because=because))
