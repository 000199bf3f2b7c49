from typing import Any

from django.db import migrations

OF_A_TEST = ("title", "pass_mark", "checklist", "due_at", "withdrawn", "players", "game", "limit", "hand_seed")
OF_AN_AWARD = ("school_class_id", "school", "course", "valid_months", "final_minimum", "continues_id")


def name_kinds(apps: Any, schema_editor: Any) -> None:
    for assignment in apps.get_model("courses", "Assignment").objects.all():
        assignment.kind = kind_of(assignment)
        assignment.is_required = assignment.awards.exists()
        assignment.save(update_fields=["kind", "is_required"])
        link_log(apps, f"assignment:{assignment.pk}", assignment)


def kind_of(assignment: Any) -> str:
    if assignment.shift_level:
        return "shift"
    if assignment.lesson:
        return "lesson"
    if assignment.stored_items:
        return "set"
    return "recertification" if assignment.is_recertification else "exam"


def move_practical_tests(apps: Any, schema_editor: Any) -> None:
    for test in apps.get_model("assessment", "PracticalTest").objects.order_by("pk"):
        assignment = apps.get_model("courses", "Assignment").objects.create(
            school_class_id=test.school_class_id,
            kind="practical",
            is_required=test.awards.exists(),
            **{name: getattr(test, name) for name in OF_A_TEST},
        )
        test.results.update(assignment=assignment)
        link_log(apps, f"practicaltest:{test.pk}", assignment)


def link_log(apps: Any, subject: str, assignment: Any) -> None:
    """After a restore, the id of deleted work may have been given to work of another class."""
    lines = apps.get_model("practice", "MarkChange").objects
    lines.filter(school_class=assignment.school_class_id, subject=subject).update(assignment=assignment)


def move_requirements(apps: Any, schema_editor: Any) -> None:
    for award in apps.get_model("certificates", "Award").objects.order_by("pk").values(*OF_AN_AWARD):
        apps.get_model("courses", "Requirements").objects.create(**award)


class Migration(migrations.Migration):
    dependencies = [
        ("assessment", "0003_results_of_assignments"),
        ("certificates", "0004_fill_dates_and_recertifications"),
        ("courses", "0012_kinds_of_work"),
        ("practice", "0021_log_by_assignment"),
    ]

    operations = [
        migrations.RunPython(name_kinds, migrations.RunPython.noop),
        migrations.RunPython(move_practical_tests, migrations.RunPython.noop),
        migrations.RunPython(move_requirements, migrations.RunPython.noop),
    ]
