"""`python make.py COMMIT` fills a school with the code of that release, and writes its `stored` folder."""

import io
import json
import os
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def use_the_release(commit, folder):
    checkout, data = folder / "checkout", folder / "data"
    archive = subprocess.check_output(["git", "archive", commit], cwd=HERE.parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(checkout, filter="data")
    (data / "static").mkdir(parents=True)
    sys.path[:1] = [str(HERE / f"release_{commit}" / "making"), str(checkout)]
    os.environ.pop("DATABASE_URL", None)
    os.environ.update(
        DJANGO_SETTINGS_MODULE="tutor.site.settings", STUD_TUTOR_DATA=str(data), STUD_TUTOR_TIME_ZONE="UTC"
    )

    import django

    import tutor

    assert Path(tutor.__file__).is_relative_to(checkout)
    django.setup()


def make(out):
    # These import the release's models, so they wait until it is set up.
    from django.conf import settings
    from django.core.management import call_command
    from django.utils import timezone
    from people import clock
    from recording import record
    from story import School

    call_command("migrate", verbosity=0)
    school = School()
    school.fill()
    clock.shift(120)

    # Saved before the pages are read, because reading them closes overdue work.
    (out / "school.sqlite3").unlink(missing_ok=True)
    sqlite3.connect(settings.DATABASES["default"]["NAME"]).execute("VACUUM INTO ?", [str(out / "school.sqlite3")])
    (out / "backup.zip").write_bytes(school.ilze.client.post("/backup/").getvalue())
    (out / "set.toml").write_bytes(school.ilze.get(f"{school.homework}export/").content)
    shown = {"at": timezone.now().isoformat(), "secret_key": str(settings.SECRET_KEY), **record(school)}
    (out / "shown.json").write_text(a_record_a_line(shown) + "\n", encoding="utf-8")


def a_record_a_line(value, indent=""):
    inner = indent + " "
    if isinstance(value, dict) and value:
        lines = (f"{inner}{json.dumps(name)}: {a_record_a_line(part, inner)}" for name, part in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        return "[\n" + ",\n".join(inner + json.dumps(part, ensure_ascii=False) for part in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        use_the_release(sys.argv[1], Path(folder))
        make(HERE / f"release_{sys.argv[1]}" / "stored")
