import csv
import io
import tempfile
from contextlib import nullcontext

import openpyxl
import pytest
from django.http import Http404
from django.utils import translation

from tutor.jobs.cancellation import Cancelled
from tutor.ui import spreadsheets
from tutor.ui.spreadsheets import spreadsheet

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1+1"]


def saved(kind, rows):
    return b"".join(spreadsheet("Marks", kind, rows).streaming_content)


def opened(rows):
    return openpyxl.load_workbook(io.BytesIO(saved("xlsx", rows)))


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("lv", ";")])
def test_csv_has_the_mark_and_the_separator_that_excel_expects(language, delimiter):
    with translation.override(language):
        content = saved("csv", [["Bērziņš", 'a,b;"c"\nd', -7, None]])

    assert content.decode() == "\ufeff" + delimiter.join(["Bērziņš", '"a,b;""c""\nd"', "-7", "\r\n"])


def test_text_in_a_csv_never_becomes_a_formula():
    assert list(csv.reader([saved("csv", [FORMULAS]).decode("utf-8-sig")])) == [[f"'{text}" for text in FORMULAS]]


def test_text_in_a_workbook_stays_text_and_numbers_stay_numbers():
    texts = [*FORMULAS, "#N/A", "007", "Bērziņš", "{=1+1}", "https://example.org", "<r>a & b</r>", " a "]
    [row] = opened([[*texts, 85]]).active

    assert [(cell.value, cell.data_type) for cell in row] == [*((text, "s") for text in texts), (85, "n")]


def test_a_character_that_a_workbook_cannot_hold_is_left_out():
    assert opened([["An\x07na\uffff"]]).active["A1"].value == "Anna"


def test_rows_past_a_full_sheet_go_on_the_next(monkeypatch):
    monkeypatch.setattr(spreadsheets, "_ROWS_A_SHEET", 2)

    assert [list(sheet.values) for sheet in opened([[1], [2], [3]])] == [[(1,), (2,)], [(3,)]]


def test_a_workbook_with_no_rows_still_opens():
    assert list(opened([]).active.values) == []


@pytest.mark.parametrize("fails", [False, True])
def test_a_workbook_leaves_no_file_behind(fails, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def rows():
        yield ["Anna"]
        assert list(tmp_path.iterdir())
        if fails:
            raise Cancelled

    with pytest.raises(Cancelled) if fails else nullcontext():
        saved("xlsx", rows())

    assert list(tmp_path.iterdir()) == []


def test_another_kind_is_not_found():
    with pytest.raises(Http404):
        spreadsheet("Marks", "pdf", [])
