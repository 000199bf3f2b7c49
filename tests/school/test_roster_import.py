import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from tests.school.forms import form_on
from tests.school.test_roster_reading import ANNA, HEADED, JANIS, workbook
from tutor.accounts.models import Role, User
from tutor.school import actions
from tutor.school.models import SchoolClass
from tutor.school.roster import Person, RosterError


def members(school_class):
    return [Person(one.user.name, one.user.email, one.student_id) for one in school_class.enrolments.order_by("pk")]


def fields_of(response):
    """What a browser would send when the save button is pressed."""
    button = re.search(r'name="save" value="(\w+)"', response.text)
    return form_on(response, "content") | ({"save": button[1]} if button else {})


@pytest.fixture
def send(client_for, instructor, school_class):
    client = client_for(instructor)
    return lambda **fields: client.post(reverse("roster", args=[school_class.pk]), fields)


def upload(content):
    return SimpleUploadedFile("roster", content)


def test_nothing_is_saved_until_the_preview_is_confirmed(send, school_class):
    preview = send(text=HEADED)

    assert "Add 2 trainees" in preview.text
    assert members(school_class) == []
    assert send(**fields_of(preview)).status_code == 302
    assert members(school_class) == [ANNA, JANIS]


def test_saving_twice_adds_nobody_twice(send, school_class):
    fields = fields_of(send(text="Class list\nAnna Ozola\nAnna Ozola\nTotal: 2"))
    send(**fields)
    send(**fields)

    assert members(school_class) == [Person("Anna Ozola")] * 2
    assert "Already in the class" in send(text="Ozola, Anna").text


def test_a_changed_choice_is_previewed_before_it_is_saved(send, school_class):
    preview = send(file=upload("Pâris;Anna".encode("cp1252")))
    again = send(**fields_of(preview) | {"encoding": "cp1252", "column": ["surname", "name"]})

    assert "check the accents" in preview.text
    assert members(school_class) == []
    send(**fields_of(again))
    assert members(school_class) == [Person("Anna Pâris")]


def test_another_sheet_is_read_by_its_own_headings(send, school_class):
    content = workbook(A=[["Name", "E-mail", "Id"], ANNA], B=[["Spring"], ["Id", "E-mail", "Name"], JANIS[::-1]])
    again = send(**fields_of(send(file=upload(content))) | {"sheet": "B"})
    send(**fields_of(again))

    assert members(school_class) == [JANIS]


def test_one_fault_keeps_everyone_out(send, school_class):
    preview = send(text=HEADED + "Bob Jones,bob,3")
    send(**fields_of(preview) | {"save": fields_of(send(text=HEADED))["save"]})

    assert "Row 4" in preview.text
    assert "save" not in fields_of(preview)
    assert members(school_class) == []


def test_a_first_row_past_the_end_can_be_chosen_again(send):
    again = send(**fields_of(send(text=HEADED)) | {"first_row": 99})

    assert "There are no names" in again.text
    assert "Add 2 trainees" in send(**fields_of(again) | {"first_row": 2}).text


def test_a_file_that_is_no_roster_or_a_damaged_preview_is_explained(send):
    assert "Save it as xlsx or CSV" in send(file=upload(b"%PDF-1.7")).text
    assert "The preview was damaged" in send(content="*", first_row=1).text


@pytest.mark.parametrize(
    ("person", "is_new"),
    [
        (Person("OZOLA, Anna"), False),
        (Person("Anna Kalna", "other@example.lv", "007"), False),
        (Person("Anna Kalna", "ANNA@example.lv"), False),
        (Person("Līga Ozola", "anna@example.lv"), True),
        (Person("Anna Ozola", "other@example.lv"), True),
        (Person("Anna Ozola", "anna@example.lv", "008"), True),
    ],
)
def test_who_counts_as_already_in_the_class(school_class, person, is_new):
    actions.import_roster(school_class, [ANNA])

    assert actions.import_roster(school_class, [person]) == is_new


def test_near_namesakes_at_one_address_are_not_added_twice(school_class):
    actions.import_roster(school_class, [Person("Anna Kalna", "home@example.lv")])
    people = [Person("Anna Marija", "home@example.lv"), Person("Marija Anna", "home@example.lv")]

    assert [actions.import_roster(school_class, people) for _ in range(2)] == [1, 0]


def test_a_roster_that_would_overfill_the_class_adds_nobody(school_class, monkeypatch):
    monkeypatch.setattr(actions, "MAX_TRAINEES", 1)

    with pytest.raises(RosterError, match="at most 1"):
        actions.import_roster(school_class, [ANNA, JANIS])
    assert not User.objects.filter(role=Role.TRAINEE).exists()


@pytest.fixture
def command(tmp_path):
    def run(content, *arguments):
        (path := tmp_path / "roster.csv").write_bytes(content)
        call_command(
            "import_roster", str(path), *arguments, stdout=(out := io.StringIO()), stderr=(err := io.StringIO())
        )
        return out.getvalue(), err.getvalue()

    return run


def test_a_dry_run_needs_no_database_and_keeps_doubts_out_of_its_lines(command):
    out, err = command((HEADED + "Bob Jones,,").encode("cp1257"), "--dry-run")

    assert out == "Anna Ozola\tanna@example.lv\t007\nJānis Bērziņš\tjanis@example.lv\t012\nBob Jones\t\t\n"
    assert "Windows-1257" in err


def test_the_command_takes_the_choices_that_the_preview_offers(command):
    out, _err = command(b"Stars\nOzola;Anna", "--dry-run", "--first-row=2", "--columns=surname,name")

    assert out == "Anna Ozola\t\t\n"


def test_the_command_creates_the_class_once_and_not_for_a_faulty_file(command, db):
    with pytest.raises(CommandError, match="Row 4"):
        command((HEADED + ",,3").encode(), "--class", "Autumn")
    command(HEADED.encode(), "--class", "Spring")
    out, _err = command(HEADED.encode(), "--class", "spring")

    assert "Added 0" in out
    assert members(SchoolClass.objects.get()) == [ANNA, JANIS]


def test_the_preview_and_the_command_list_what_was_left_out(send, command):
    text = HEADED + "Test Student,,999\nClass average,,"

    out, err = command(text.encode(), "--dry-run")

    assert len(out.splitlines()) == 2
    for account in (err, send(text=text).text):
        assert "Row 4 was taken for a test account" in account
        assert "Row 5 was taken for a title" in account
