from datetime import UTC, date, datetime

import pytest

from tests.school.test_migrations import migrate
from tutor.certificates.models import Certificate, Renewal
from tutor.courses.models import Assignment


@pytest.mark.exhaustive
def test_old_certificates_stay_as_they_are_and_their_recertifications_leave_the_course(transactional_db):
    old = migrate([("certificates", "0002_final_was_changed")])
    spring = old.get_model("school.SchoolClass").objects.create(name="Spring", time_zone="America/Los_Angeles")
    exams, issued_at = old.get_model("courses.Assignment").objects, datetime(2026, 5, 4, 12, tzinfo=UTC)
    exams.create(school_class=spring, title="Final exam", is_supervised=True)
    again, _given_up = (
        exams.create(school_class=spring, title=title, is_supervised=True, for_everyone=False)
        for title in ("Renamed", "Recertification")
    )
    dates = {"issued_at": issued_at, "issued_on": issued_at, "house_dated": issued_at, "expires_on": date(2027, 5, 4)}
    for name, revoked_at in (("Holder", None), ("Revoked", issued_at)):
        user = old.get_model("accounts.User").objects.create(name=name)
        certificate = spring.certificates.create(user=user, house_version=1, revoked_at=revoked_at, **dates)
        again.renewals.create(certificate=certificate)
        again.trainees.add(user)

    migrate()

    held = Certificate.objects.get(revoked_at=None)
    assert (held.serial, held.first_issued_at, held.expires_on) == (f"2026-{held.pk:05}", issued_at, date(2027, 5, 4))
    assert held.zone.key == "America/Los_Angeles"
    assert [one.is_recertification for one in Assignment.objects.all()] == [False, True, True]
    assert list(Renewal.objects.get().assignment.trainees.all()) == [held.user]
