"""LibreOffice Calc opens every export, in both languages, and shows what was meant."""

import csv
import io
import shutil
import subprocess

import pytest
from django.core.management import call_command
from django.urls import reverse

from tests.operations.tools import require
from tests.upgrade.releases import FIRST
from tutor.accounts.models import User

pytestmark = [pytest.mark.exhaustive, pytest.mark.django_db(transaction=True)]

AWKWARD = ["=1+1", 'Ābele; "Čiekurs", Ēriks', "<r>a & b</r>"]
# A CSV filter's options: the separator's code, the quote's, UTF-8, the first line, and the language for numbers.
OPENED_AS = {"en": "44,34,76,1,,1033", "lv": "59,34,76,1,,1062"}


def shown_by_calc(files, folder, *options):
    program = require(shutil.which("soffice"), "LibreOffice")
    profile = f"-env:UserInstallation={(folder.parent / 'profile').as_uri()}"
    saving = ["--convert-to", "csv:Text - txt - csv (StarCalc):9,34,76", "--outdir", folder]
    subprocess.run([program, profile, "--headless", *options, *saving, *files], check=True, timeout=300)
    return [table((folder / f"{file.stem}.csv").read_text(encoding="utf-8"), "\t") for file in files]


def table(text, delimiter):
    """Without the empty cells that end a row, which Calc adds and drops as it likes."""
    rows = csv.reader(io.StringIO(text), delimiter=delimiter)
    return ["\t".join(row).rstrip("\t").split("\t") for row in rows]


@pytest.mark.parametrize(("language", "delimiter", "heading"), [("en", ",", "Name"), ("lv", ";", "Vārds")])
def test_calc_shows_each_export_as_it_was_written(client, tmp_path, language, delimiter, heading):
    call_command("restore", FIRST.backup)
    instructor = User.objects.get(username="ilze")
    school_class = instructor.classes_taught.earliest("pk")
    for enrolment, name in zip(school_class.enrolments.order_by("pk"), AWKWARD, strict=False):
        school_class.enrolments.filter(pk=enrolment.pk).update(listed_name=name)
    client.force_login(instructor)
    exports = {
        "export-gradebook": school_class.pk,
        "export-attempts": school_class.pk,
        "live-export": school_class.live_classes.earliest("pk").pk,
    }
    files = {"csv": [], "xlsx": []}
    for kind, saved in files.items():
        for route, key in exports.items():
            response = client.get(reverse(route, args=[key, kind]), headers={"Accept-Language": language})
            saved.append(tmp_path / f"{route}.{kind}")
            saved[-1].write_bytes(response.getvalue())
    written = [table(file.read_text(encoding="utf-8-sig"), delimiter) for file in files["csv"]]

    from_csv = shown_by_calc(files["csv"], tmp_path / "csv", f"--infilter=CSV:{OPENED_AS[language]}")
    from_xlsx = shown_by_calc(files["xlsx"], tmp_path / "xlsx")

    assert from_xlsx == [[[cell.removeprefix("'") for cell in row] for row in rows] for rows in written]
    for shown, rows in zip(from_csv, written, strict=True):
        assert shown[0] == rows[0]
        assert shown[0][0].startswith(heading)
        # Calc reads numbers and dates in a CSV in its own way, so names and the table's shape are compared.
        assert [(row[0], len(row)) for row in shown] == [(row[0], len(row)) for row in rows]
    assert set(AWKWARD) <= {row[0] for row in from_xlsx[0]}
