"""Files in the shapes that other tools export, written from their documented columns with invented people."""

import io
import re
import zipfile

import pytest

from tests.school.test_roster_reading import ANNA, HEADED, JANIS, LIST, NAMES, TABLE, names, people, workbook
from tests.shared import SHARED, needs_shared
from tutor.school.roster import Column, Person, RosterError, read_roster

EXPORTS = {
    "Canvas": """Student,ID,SIS User ID,Section,Quiz (5),Current Score
,,,,Manual Posting,
    Points Possible,,,,10.00,(read only)
"Ozola, Anna",7310,D1,Stud 1,8.00,80.00
"Bērziņš, Jānis",7311,D2,Stud 1,8.00,80.00
"Student, Test",7999,,Stud 1,,""",
    "Moodle's quiz report": """Surname,First name,ID number,Email address,State,Grade/10.00
Ozola,Anna,,anna@example.lv,Finished,6.00
Ozola,Anna,,anna@example.lv,Finished,9.00
Bērziņš,Jānis,,janis@example.lv,Finished,8.00
Overall average,,,,,7.67""",
    "Moodle's attendance": """Course,Stud 1
Group,All participants

Surname,First name,Student ID,Email address,3 Feb 2027,Points
Ozola,Anna,4,anna@example.lv,P (2/2),2
Bērziņš,Jānis,5,janis@example.lv,P (2/2),2
Downloaded from Moodle on 3 February 2027""",
    "Google Classroom": """Last Name,First Name,Email Address,Quiz 1,Quiz 2
Date,,,3 Feb 2027,10 Feb 2027
Points,,,100,100
Class average,,,80,70
Ozola,Anna,anna@example.lv,80,70
Bērziņš,Jānis,janis@example.lv,80,70""",
    "Google Forms": """Timestamp,Username,What is your name?,Shift
2027/02/03 10:10:22 AM EET,anna@example.lv,Anna Ozola,Evening
2027/02/03 10:11:22 AM EET,janis@example.lv,Jānis Bērziņš,Evening
2027/02/03 10:12:22 AM EET,anna@example.lv,Anna Ozola,Morning""",
    "Microsoft Forms, partly signed in": """ID,Start time,Completion time,Email,Name,Tavs vārds un uzvārds
1,2/3/27 10:10:22,2/3/27 10:10:52,anna@example.lv,Anna Ozola,
2,2/3/27 10:11:22,2/3/27 10:11:52,anonymous,,Jānis Bērziņš""",
    "Microsoft Forms, with a question that is not known": """ID,Start time,Email,Name,Who are you?
1,2/3/27 10:10:22,anonymous,,Anna Ozola
2,2/3/27 10:11:22,anonymous,,Jānis Bērziņš""",
    "Blackboard": """Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tAvailability
Ozola\tAnna\taozola\t\t2027-02-03 10:00:00\tYes
Bērziņš\tJānis\tjberzins\t\t2027-02-03 10:00:00\tYes
Kalna_PreviewUser\tIlze\tikalna_previewuser\t\t\tYes""",
    "Brightspace": """OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade,End-of-Line Indicator
#D007,#aozola,Ozola,Anna,8,#
#,#jberzins,Bērziņš,Jānis,8,#
#Demo.1,#demo1,ZZStudent,ZZDemo,,#""",
    "Zoom": """Meeting ID,Topic,Start Time,End Time,User Email,Duration (Minutes),Participants
81234567890,Stud Intake,02/03/2027 10:00:05 AM,02/03/2027 11:00:45 AM,ilze@example.lv,61,6

Name (Original Name),User Email,Join Time,Leave Time,Duration (Minutes),Guest
Anna Ozola (iPhone),,02/03/2027 10:00:10 AM,02/03/2027 10:20:00 AM,20,Yes
Jānis Bērziņš,janis@example.lv,02/03/2027 10:01:10 AM,02/03/2027 10:30:00 AM,29,No
Anna Ozola,,02/03/2027 10:21:10 AM,02/03/2027 11:00:00 AM,39,Yes
Jānis,janis@example.lv,02/03/2027 10:31:10 AM,02/03/2027 11:00:00 AM,29,No
37120000001,,02/03/2027 10:31:10 AM,02/03/2027 11:00:00 AM,29,Yes
Fireflies.ai Notetaker,,02/03/2027 10:00:10 AM,02/03/2027 11:00:00 AM,60,Yes""",
    "Teams, with guests": """1. Summary
Meeting title\tStud intake
Attended participants\t2

2. Participants
Name\tFirst join\tEmail\tParticipant ID (UPN)\tRole
Anna Ozola (Unverified)\t03/02/27, 10:00:10\t\t\tAttendee
Jānis Bērziņš\t03/02/27, 10:01:10\tjanis@example.lv\tjanis@example.lv\tPresenter

3. Meeting engagement
Name\tEngagement type\tTime
Anna Ozola (Unverified)\tRaised hand\t03/02/27, 10:05:10
Anna Ozola (Unverified)\tUnmuted\t03/02/27, 10:06:10""",
    "e-klase": """Dīleru skola;;;
Sekmju žurnāls, 2026./2027. m.g.;;;
Nr.;Skolēns;Februāris;
;;03.02.;10.02.
1.;Anna Ozola;8;n
2.;Jānis Bērziņš;7;9
;Vidējais vērtējums;7,5;9
;Stundas tēma;Ante;Likmes
Izdrukāts no e-klase.lv 11.02.2027.;;;""",
    "a timetable below": HEADED + "\nDay,Subject,Where\nMonday,Side Pots,Blue Room\nTuesday,Open Pairs,Blue Room",
    "a timetable below bare names": "Name,Shift\nAnna Ozola,A\nJānis Bērziņš,B\n\nTopic,Hours\nSide Pots,2\nAntes,1",
    "quizzes below": HEADED + "\nName,Due,Points\nBring-in quiz,3 Feb,10\nSide pots,10 Feb,20",
    "instructors below": HEADED + "\nInstructors\nName,E-mail,Id\nIlze Kalna,ilze@example.lv,900",
    "dates under the headings": "Name,E-mail,Id\n03.02.2027,10.02.2027,17.02.2027\n" + TABLE,
    "statistics": HEADED.replace("\n", ",8\n") + "Max Points,,,10\nMean,,,8\nEnrolled,2",
    "a summary below": "Name,Id\nAnna Ozola,7\nJānis Bērziņš,8\n\nSummary\nEnrolled,2\nWithdrawn,0",
    "the same people again": HEADED + "\nName\nAnna Ozola",
    "a footer": HEADED + "For internal use of the school only",
}


@pytest.mark.parametrize("tool", EXPORTS)
def test_an_export_gives_its_people_and_accounts_for_every_other_row(tool):
    lines = EXPORTS[tool].split("\n")
    roster = read_roster(EXPORTS[tool])

    assert ([person.name for person in roster.people], roster.faults) == ([ANNA.name, JANIS.name], [])
    listed = {int(re.search(r"\d+", remark)[0]) for remark in roster.left_out}
    others = [line for number, line in enumerate(lines, 1) if line and number not in listed]
    # What is not listed is the two people, and the headings of one or two tables.
    assert len([line for line in others if "Ozola" in line or "Bērziņš" in line]) == 2
    assert len(others) <= 4


@pytest.mark.parametrize("tool", EXPORTS)
def test_sending_back_the_preview_s_choices_changes_nothing(tool):
    shown = read_roster(EXPORTS[tool])

    again = read_roster(EXPORTS[tool], columns=shown.columns, first_row=shown.first_row)

    assert (again.people, again.faults, again.left_out) == (shown.people, [], shown.left_out)


@needs_shared
@pytest.mark.parametrize("name", ["canvas-gradebook.csv", "ms-forms.csv", "teams-attendance.csv"])
def test_each_shared_export_gives_the_four_people(name):
    folder = SHARED / "cases" / "rosters"

    assert names((folder / name).read_bytes()) == (folder / "people.txt").read_text("utf-8").splitlines()


def test_a_form_s_response_number_is_no_id_but_brightspace_s_id_is():
    assert people(EXPORTS["Microsoft Forms, partly signed in"]) == [ANNA._replace(id=""), Person(JANIS.name)]
    assert people(EXPORTS["Brightspace"])[0].id == "D007"


def test_a_second_table_of_people_is_read_under_its_own_headings():
    text = HEADED + "\nLate\nId,Surname,First name,E-mail\n020,Jones,Bob,bob@example.lv\n007,Ozola,Anna,"

    assert people(text) == [ANNA, JANIS, Person("Bob Jones", "bob@example.lv", "020")]


@pytest.mark.parametrize("last", ["Student", "none"])
def test_people_after_an_empty_row_are_no_new_table(last):
    text = (
        f"First name,Surname,E-mail,Role\nAnna,Ozola,a@example.lv,Teacher\n\nBob,Jones,n/a,{last}\nCarl,Lee,n/a,Guest"
    )

    assert names(text) == ["Anna Ozola", "Bob Jones", "Carl Lee"]


def test_a_first_name_beside_a_surname_is_a_person_however_odd():
    assert names("First name,Surname\nAnna,Ozola\nJānis 2,Bērziņš\nBob,Jones")[1] == "Jānis 2 Bērziņš"


def test_the_instructor_can_insist_on_a_name_that_was_left_out():
    assert read_roster("Sample Guest").people == []
    assert names("Sample Guest", first_row=1) == ["Sample Guest"]


def test_a_file_s_only_table_is_read_whatever_its_title():
    assert people("Instructors\n" + HEADED) == [ANNA, JANIS]


def test_the_instructor_can_have_a_table_read_that_was_left_out():
    assert names(EXPORTS["instructors below"], first_row=7) == ["Ilze Kalna"]


@pytest.mark.parametrize("name", ["Jimmy Page", "Max Marks", "Anna Testa", "bob jones", "Cher", "Jan van der Berg"])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_person_without_an_address_or_an_id_stays(name, gap):
    assert names(f"{HEADED}{gap}{name},,\nCarl Lee,,") == [ANNA.name, JANIS.name, name, "Carl Lee"]


@pytest.mark.parametrize(
    "text",
    [
        TABLE + "Bob Jones,ask his mother,020",
        TABLE + "Bob Jones,,007",
        TABLE + "Bob Jones,,1.23457E+11",
        "Name,Contact\nAnna Ozola,anna@example.lv\nJānis Bērziņš,janis@example.lv\nBob Jones,+371 20000001",
        "Name,Code\nAnna Ozola,S1\nJānis Bērziņš,S2\nBob Jones,S1",
        "Anna Ozola\nJānis Bērziņš\nBob Jones bob@example",
    ],
)
def test_a_guessed_column_never_blocks_an_import(text):
    shown = read_roster(text)

    assert names(text, columns=shown.columns, first_row=shown.first_row) == NAMES
    assert "added without it" in " ".join(shown.doubts)


def test_a_column_that_the_instructor_chose_is_no_guess():
    [fault] = read_roster("Anna Ozola,Riga", columns=[Column.NAME, Column.EMAIL]).faults

    assert "not an e-mail" in fault


def test_a_course_s_code_in_every_row_is_nobody_s_id():
    assert people("Name,ID\n" + LIST.replace("\n", ",STUD1\n")) == [Person(name) for name in NAMES]


def test_a_section_s_name_in_every_row_is_nobody_s_name():
    text = "ID,Section\n7310,Stud One\n7311,Stud One\n7312,Stud One"

    assert read_roster(text).faults == ["No column holds the names. Choose which one does."]


def padded(part, before, filler):
    source = zipfile.ZipFile(io.BytesIO(workbook(Class=[["Name", "E-mail", "Id"], [*ANNA[:2], 7]])))
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            text = source.read(name)
            archive.writestr(name, text.replace(before, filler + before) if name == part else text)
    return file.getvalue()


def test_a_workbook_swollen_with_formats_is_read_without_them():
    roster = read_roster(padded("xl/styles.xml", b"</cellXfs>", b'<xf numFmtId="0"/>' * 800_000))

    assert roster.people == [ANNA._replace(id="7")]
    assert "leading zeros" in roster.doubts[0]


@pytest.mark.parametrize(
    ("part", "before", "filler"),
    [
        ("xl/workbook.xml", b"</sheets>", b"<a/>"),
        ("xl/worksheets/sheet1.xml", b"</row>", b"<c/>"),
    ],
)
def test_a_workbook_swollen_elsewhere_is_refused(part, before, filler):
    with pytest.raises(RosterError, match="far more than a roster"):
        read_roster(padded(part, before, filler * 800_000))
