from typing import Any

from django.db import migrations
from django.db.models import F, Q


def keep_serials_and_dates(apps: Any, schema_editor: Any) -> None:
    apps.get_model("certificates", "Certificate").objects.update(serial_suffix="", first_issued_at=F("issued_at"))


def note_recertifications(apps: Any, schema_editor: Any) -> None:
    """One whose holders were all given another has lost its renewals, and is known by the terms that it was made with."""
    made_by_the_board = Q(
        title__in=["Recertification", "Resertifikācija"],
        is_supervised=True,
        for_everyone=False,
        stored_items=[],
        opens_at=None,
        awards=None,
    ) & (Q(school_class__certificates__isnull=False) | Q(school_class__award__continues__isnull=False))
    assignments = apps.get_model("courses", "Assignment").objects
    found = assignments.filter(Q(renewals__isnull=False) | made_by_the_board).values_list("pk", flat=True)
    assignments.filter(pk__in=set(found)).update(is_recertification=True)


def cancel_those_of_revoked_certificates(apps: Any, schema_editor: Any) -> None:
    renewals = apps.get_model("certificates", "Renewal").objects
    for renewal in renewals.exclude(certificate__revoked_at=None).exclude(certificate__user=None):
        exam, holder = renewal.assignment, renewal.certificate.user_id
        if exam.sittings.filter(user=holder, passed=True).exists():
            continue
        renewal.delete()
        if not exam.renewals.filter(certificate__user=holder).exists():
            exam.trainees.remove(holder)
            exam.another_try_for.remove(holder)
        if not (exam.for_everyone or exam.trainees.exists()):
            exam.withdrawn = True
            exam.save(update_fields=["withdrawn"])


class Migration(migrations.Migration):
    dependencies = [
        ("certificates", "0003_dates_and_serials"),
        ("courses", "0010_unhurried_and_recertification"),
    ]

    operations = [
        migrations.RunPython(keep_serials_and_dates, migrations.RunPython.noop),
        migrations.RunPython(note_recertifications, migrations.RunPython.noop),
        migrations.RunPython(cancel_those_of_revoked_certificates, migrations.RunPython.noop),
    ]
