"""Every key, answer, mark and certificate is as it was in the release, but for what `differences.py` names."""

import json
import zipfile

import pytest

from tests.upgrade.comparing import old_columns, old_fields
from tests.upgrade.reading import Reader
from tests.upgrade.release_dff847d.differences import (
    RENAMED_COLUMNS,
    expected_download,
    expected_gradebook,
    expected_tables,
    without_numbers,
)
from tests.upgrade.releases import SECOND

pytestmark = pytest.mark.exhaustive

TRAINEES, EXPORTS = SECOND.shown["trainees"], SECOND.shown["exports"]
# A running server writes to these by itself.
PASSING = {"sessions.Session", "accounts.Receipt", "accounts.IdempotencyKey", "accounts.Counter"}


def tables_in(backup):
    """Each table's rows by their primary key, which is the first column."""
    with zipfile.ZipFile(backup) as archive:
        return {
            table: {
                row[0]: dict(zip(about["columns"], row, strict=True))
                for row in map(json.loads, archive.read(f"{table}.jsonl").splitlines())
            }
            for table, about in json.loads(archive.read("manifest.json"))["tables"].items()
            if table not in PASSING
        }


def lost(then, now):
    """The table, row and column of each value that is changed or gone, with what it was and is."""
    for table, rows in then.items():
        for key, row in rows.items():
            for column, value in row.items():
                kept = now.get(table, {}).get(key, {}).get(RENAMED_COLUMNS.get(column, column), "gone")
                if kept != value:
                    yield table, key, column, value, kept


@pytest.fixture(scope="module", autouse=True)
def upgraded_tables(school, tmp_path_factory):
    """Read before any page is, since opening one may store something."""
    backup = tmp_path_factory.mktemp("backup") / "upgraded.zip"
    school.run("backup", str(backup))
    return tables_in(backup)


def test_every_stored_value_is_kept(upgraded_tables):
    assert list(lost(expected_tables(tables_in(SECOND.backup)), upgraded_tables)) == []


@pytest.mark.parametrize("name", TRAINEES)
def test_a_personal_download_has_the_same_marks_and_certificates(reader, name):
    now = reader(name).download()

    for part, content in expected_download(name).items():
        assert old_fields(now[part], content) == content, part


@pytest.mark.parametrize("path", EXPORTS)
def test_a_gradebook_exports_the_same_marks(instructor, path):
    headings, rows = expected_gradebook(path)

    distinct, *marks = instructor.export(path)

    assert len(set(distinct)) == len(distinct)
    assert old_columns([without_numbers(distinct), *marks], headings) == rows


def test_a_certificate_still_verifies_at_its_address_and_keeps_its_serial(school, reader):
    for name, shown in TRAINEES.items():
        for certificate in shown["download"]["certificates"]:
            assert Reader(school).page(certificate["public_path"]).says(certificate["name"], certificate["course"])
            own_page = f"/certificates/{int(certificate['serial'].partition('-')[2])}/"
            assert reader(name).page(own_page).says(certificate["serial"])


def test_the_pages_of_both_classes_open(instructor):
    of_a_class = (
        "",
        "assignments/",
        "gradebook/",
        "people/",
        "certificates/",
        "log/",
        "audit.xlsx",
        "house-rules/manual/",
    )
    for path in ("/certificates/", *(f"/classes/{number}/{page}" for number in (1, 2) for page in of_a_class)):
        assert instructor.get(path).url.path == path


def test_every_result_opens_for_its_trainee_and_the_instructor(reader, instructor, upgraded_tables):
    for name, shown in TRAINEES.items():
        for number in (one["id"] for one in shown["download"]["sittings"] if one["finished_at"]):
            school_class = upgraded_tables["practice.Sitting"][number]["school_class_id"]
            assert f"/{number}/" in reader(name).get(f"/practice/{number}/").url.path
            assert f"/{number}/" in instructor.get(f"/classes/{school_class}/sittings/{number}/").url.path


def test_the_house_manual_keeps_its_note(reader):
    assert reader("edgars").page("/rules/irr.boxed/").says("§ 7.4", "Call the floor before you touch the card.")


def test_the_set_file_is_exported_and_imported_whole(instructor):
    content = SECOND.set_file.read_bytes()

    imported = instructor.post("/sets/", files={"file": ("set.toml", content)}, **{"import": ""}).url.path

    assert imported not in ("/sets/", "/sets/1/")
    assert instructor.get(f"{imported}export/").content == instructor.get("/sets/1/export/").content == content
