import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from tests.school.forms import form_on
from tests.school.test_roster_exports import EXPORTS
from tests.school.test_roster_reading import ANNA, HEADED, JANIS, workbook
from tests.shared import SHARED, needs_shared
from tutor.accounts.models import Role, User
from tutor.school import actions
from tutor.school.models import SchoolClass
from tutor.school.roster import Person, RosterError
from tutor.school.roster.importer import import_roster
from tutor.school.roster.rows import MAX_ROWS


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

    assert "Add 0 trainees" in again.text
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
        (Person("Anna Ozola", "anna@example.lv", "008"), False),
        (Person("Anna Ozola", id="7"), False),
        (Person("Anna Ozola", "other@example.lv", "008"), True),
        (Person("Līga Ozola"), True),
    ],
)
def test_who_counts_as_already_in_the_class(school_class, person, is_new):
    import_roster(school_class, [ANNA])

    assert import_roster(school_class, [person]) == is_new


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Līga Ozola,ANNA@example.lv,", "This is the address of Anna Ozola"),
        ("Līga Kalna,anna@example.lv,020", "This is the address of Anna Ozola"),
        ("Bob Jones,,007", "This is the id of Anna Ozola"),
        ("Anna Ozola,other@example.lv,", "in the class already: Anna Ozola, anna@example.lv, 007"),
        ("Anna Ozola,,7310", "in the class already: Anna Ozola"),
        ("Anna Marija Ozola,,", "in the class already: Anna Ozola"),
        ("Ilze Liepa,,", "an instructor of this class"),
    ],
)
def test_someone_who_may_be_in_the_class_is_added_only_when_ticked(send, school_class, instructor, row, reason):
    User.objects.filter(pk=instructor.pk).update(name="Ilze Liepa")
    import_roster(school_class, [ANNA])
    preview = send(text=f"Name,E-mail,Id\n{row}")
    send(**fields_of(preview))

    assert reason in preview.text
    assert members(school_class) == [ANNA]
    for _twice in range(2):
        send(**fields_of(send(text=f"Name,E-mail,Id\n{row}")) | {"tick": 2})
    assert members(school_class) == [ANNA, Person(*row.split(","))]


def test_one_class_under_other_ids_and_addresses_is_not_doubled(school_class):
    import_roster(school_class, [ANNA, JANIS])
    elsewhere = [Person(one.name, f"x{one.email}", f"x{one.id}") for one in (ANNA, JANIS)]

    assert import_roster(school_class, elsewhere) == 0


def test_a_namesake_of_someone_who_is_in_the_file_too_is_new(send, school_class):
    import_roster(school_class, [Person("Anna Ozola")])
    send(**fields_of(send(text="Anna Ozola\nAnna Ozola")))

    assert members(school_class) == [Person("Anna Ozola")] * 2


@pytest.mark.parametrize("ids", [("#007", "#012"), ("Participant 41", "Participant 42")])
def test_members_with_the_ids_that_an_export_once_left_are_found(send, school_class, ids):
    import_roster(school_class, [ANNA._replace(id=ids[0]), JANIS._replace(id=ids[1])])

    assert send(text=HEADED).text.count("Already in the class") == 2


def test_a_trainee_who_renamed_their_account_is_not_doubled(send, school_class):
    import_roster(school_class, [Person("Anna Ozola"), Person("Bob Jones")])
    User.objects.filter(name="Anna Ozola").update(name="Carl Lee")
    send(**fields_of(send(text="Anna Ozola\nBob Jones\nCarl Lee")))

    assert [one.listed_name for one in school_class.enrolments.order_by("pk")] == [
        "Anna Ozola",
        "Bob Jones",
        "Carl Lee",
    ]


def test_the_ticks_decide_who_is_added(send, school_class):
    fields = fields_of(send(text=EXPORTS["a class list with roles"]))

    assert fields["tick"] == ["3", "4"]
    send(**fields | {"tick": ["2", "3", "1", "99", "²", "x"]})
    assert [one.name for one in members(school_class)] == ["Ilze Kalna", "Anna Ozola"]


def test_ticks_outlast_a_changed_choice(send):
    fields = fields_of(send(text=EXPORTS["a class list with roles"]))
    again = send(**fields | {"tick": ["2", "3"], "column": ["skip", "surname", "name"]})

    assert "Nothing was saved yet" in again.text
    assert fields_of(again)["tick"] == ["2", "3"]


def test_an_address_that_joins_the_class_after_the_preview_is_not_added_unasked(send, school_class):
    fields = fields_of(send(text=HEADED))
    import_roster(school_class, [Person("Līga Kalna", ANNA.email)])
    again = send(**fields)

    assert fields_of(again)["tick"] == ["3"]
    assert len(members(school_class)) == 1


def test_the_longest_roster_s_ticks_fit_in_one_request(send, school_class):
    fields = fields_of(send(text=HEADED))

    assert send(**fields | {"tick": range(MAX_ROWS), "column": fields["column"] + ["skip"] * 57}).status_code == 302


def test_near_namesakes_at_one_address_are_not_added_twice(school_class):
    people = [Person("Anna Marija", "home@example.lv"), Person("Marija Anna", "home@example.lv")]

    assert [import_roster(school_class, people) for _ in range(2)] == [2, 0]


def test_a_roster_that_would_overfill_the_class_adds_nobody(school_class, monkeypatch):
    monkeypatch.setattr(actions, "MAX_TRAINEES", 1)

    with pytest.raises(RosterError, match="at most 1"):
        import_roster(school_class, [ANNA, JANIS])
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
        assert re.search(r"Row 4\b[^<]+ a test account", account)
        assert re.search(r"Row 5\b[^<]+ a title", account)


def test_the_command_lists_an_instructor_and_a_taken_address_and_adds_them_only_when_told(command, school_class):
    import_roster(school_class, [ANNA])
    text = "Name,E-mail,Role\nIlze Liepa,,Teacher\nLīga Ozola,anna@example.lv,\nBob Jones,,\nCarl Lee,,".encode()

    out, err = command(text, "--class", school_class.name, "--untick", "5")

    assert "Added 1 " in out
    assert [line[:15] for line in err.splitlines()] == ["Left out: Row 2", "Left out: Row 3", "Left out: Row 5"]
    command(text, "--class", school_class.name, "--tick", "2,3", "--untick", "5")
    assert [one.name for one in members(school_class)] == ["Anna Ozola", "Bob Jones", "Ilze Liepa", "Līga Ozola"]


@pytest.mark.parametrize(
    ("text", "arguments", "words"),
    [(HEADED, ["--tick", "9"], "Row 9 has nobody"), ("Class list\nTest Student", [], "No row seems to be a trainee")],
)
def test_the_command_makes_no_class_when_there_is_nobody_to_take(command, db, text, arguments, words):
    with pytest.raises(CommandError, match=words):
        command(text.encode(), "--class", "Spring", *arguments)
    assert not SchoolClass.objects.exists()


@needs_shared
@pytest.mark.parametrize("first", ["brightspace-classlist", "moodle-worksheet"])
def test_no_other_export_of_a_shared_class_doubles_anyone(command, school_class, first):
    folder = SHARED / "cases" / "rosters"
    for path in [folder / f"{first}.csv", *sorted(folder.glob("*.csv"))]:
        command(path.read_bytes(), "--class", school_class.name)

    assert [one.name for one in members(school_class)] == (folder / "people.txt").read_text("utf-8").splitlines()
