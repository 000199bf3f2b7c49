"""Files in the shapes that other tools export, written from their documented columns with invented people."""

import io
import zipfile

import pytest

from tests.school.test_roster_reading import ANNA, HEADED, JANIS, LIST, NAMES, TABLE, names, people, unticked, workbook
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
    "a class list with roles": """OrgDefinedId,Last Name,First Name,Email,Role
#0000009,Kalna,Ilze,ilze@example.lv,Instructor
#007,Ozola,Anna,anna@example.lv,Student
#012,Bērziņš,Jānis,janis@example.lv,Student
#0000010,Lee,Carl,carl@example.lv,Teaching Assistant""",
    "a marking sheet": """Identifier,Full name,ID number,Email address,Status
Participant 41,Anna Ozola,007,anna@example.lv,Submitted
Participant 42,Jānis Bērziņš,012,janis@example.lv,No submission""",
    "several roles in a cell": """First name,Surname,Roles
Ilze,Kalna,"Non-editing teacher, Student"
Anna,Ozola,Student
Jānis,Bērziņš,Student""",
    "a role that is not known": "Name,Role\nAnna Ozola,Student\nIlze Kalna,Head of floor\nJānis Bērziņš,Learner",
    "an admin in every row": "Name,Added by\nAnna Ozola,admin\nJānis Bērziņš,admin",
    "job titles": "Name,Job title\nAnna Ozola,Casino Host\nIlze Kalna,Dealer Trainer\nJānis Bērziņš,Cashier",
    "masked addresses": "Name,Email\nAnna Ozola,anna****@***.com\nJānis Bērziņš,janis@example.lv\nAnonymous,",
    "roles in one word": "name,type\nIlze Kalna,TeacherEnrollment\nAnna Ozola,StudentEnrollment\nJānis Bērziņš,",
    "roles in Latvian": "Vārds;Loma\nIlze Kalna;Pasniedzēja\nAnna Ozola;Students\nJānis Bērziņš;Students",
    "roles without headings": "Teacher,Ilze Kalna\nStudent,Anna Ozola\nStudent,Jānis Bērziņš",
    "roles in a typed list": "Ilze Kalna (trainer)\nAnna Ozola\nCarl Lee - instructor\nJānis Bērziņš\nBob Jones, teacher",
    "a list in two parts": "Teachers\nIlze Kalna\nCarl Lee\nClassmates:\nAnna Ozola\nJānis Bērziņš",
    "a meeting with an organiser": """Name\tFirst join\tEmail\tRole
Ilze Kalna\t10:00\tilze@example.lv\tOrganizer
Anna Ozola\t10:01\tanna@example.lv\tPresenter
Carl Lee\t10:01\tcarl@example.lv\tCo-organiser
Jānis Bērziņš\t10:02\tjanis@example.lv\tAttendee

Name\tJoin time\tDuration
Ilze Kalna\t10:00\t60""",
    "a host who is tagged once": """Name,Join time
Ilze Kalna,10:00
Anna Ozola,10:00
"Ilze Kalna (Host, me)",10:20
Jānis Bērziņš,10:02
Bob's iPhone,10:05""",
    "a host in a column": "Name,Host\nIlze Kalna,Yes\nAnna Ozola,No\nJānis Bērziņš,No",
    "a host named above": "Host: Ilze Kalna\n\nName,Join time\nIlze Kalna,10:00\nAnna Ozola,10:00\nJānis Bērziņš,10:01",
    "a host's address above": """Topic,User Email,Participants
Stud intake,ilze@example.lv,3

Name,User Email,Join Time
Ilze K,ilze@example.lv,10:00
Anna Ozola,,10:00
Jānis Bērziņš,janis@example.lv,10:01""",
    "a payroll": """Payroll Name,Position ID,Home Department,Reports To Name
"Ozola, Anna",K7Q000101,Tables,"Kalna, Ilze"
"Bērziņš, Jānis",K7Q000102,Tables,"Kalna, Ilze\"""",
    "a payroll's one column": "Payroll Name\nAnna Ozola\nJānis Bērziņš",
    "other people's names first": """Manager Name,Course Name,Legal Name,Manager Email
Ilze Kalna,Stud One,Anna Ozola,ilze@example.lv
Ilze Kalna,Stud One,Jānis Bērziņš,ilze@example.lv""",
    "headings in another language": "Mitarbeiter;Adresse\nAnna Ozola;anna@example.lv\nJānis Bērziņš;janis@example.lv",
    "a timetable below": HEADED + "\nDay,Subject,Where\nMonday,Side Pots,Blue Room\nTuesday,Open Pairs,Blue Room",
    "a timetable below bare names": "Name,Shift\nAnna Ozola,A\nJānis Bērziņš,B\n\nTopic,Hours\nSide Pots,2\nAntes,1",
    "quizzes below": HEADED + "\nName,Due,Points\nBring-in quiz,3 Feb,10\nSide pots,10 Feb,20",
    "instructors below": HEADED + "\nInstructors\nName,E-mail,Id\nIlze Kalna,ilze@example.lv,900",
    "dates under the headings": "Name,E-mail,Id\n03.02.2027,10.02.2027,17.02.2027\n" + TABLE,
    "statistics": HEADED.replace("\n", ",8\n") + "Max Points,,,10\nMean,,,8\nEnrolled,2",
    "a summary below": "Name,Id\nAnna Ozola,7\nJānis Bērziņš,8\n\nSummary\nEnrolled,2\nWithdrawn,0",
    "the same people again": HEADED + "\nName\nAnna Ozola",
    "Moodle's upload of users": """username,firstname,lastname,email,course1,role1
anna,Anna,Ozola,anna@example.lv,S1,student
ilze,Ilze,Kalna,ilze@example.lv,S1,editingteacher
janis,Jānis,Bērziņš,janis@example.lv,S1,student""",
    "a log": """Time,User full name,Event name,IP address
10:00,Anna Ozola,Course viewed,192.0.2.1
10:01,Jānis Bērziņš,Course viewed,192.0.2.2
10:02,Anna Ozola,Quiz viewed,192.0.2.3""",
    "roles of one letter": "Name,Course Role\nAnna Ozola,S\nIlze Kalna,P\nJānis Bērziņš,S",
    "as many staff as a class has people, and more": """Name,Type
Ilze Kalna,Instructor
Carl Lee,TA
Bob Jones,TA
Anna Ozola,Student
Jānis Bērziņš,Student""",
    "the host in every row": """Topic,Host name,Host email,Name (original name),Email,Join time
Stud,Ilze Kalna,ilze@example.lv,Ilze K,ilze@example.lv,10:00
Stud,Ilze Kalna,ilze@example.lv,Anna Ozola (she/her),,10:00
Stud,Ilze Kalna,ilze@example.lv,Jānis Bērziņš,,10:00""",
    "a guest with only a display name": """Display Name,First Name,Last Name,Role
Ilze Kalna,Ilze,Kalna,host
Anna Ozola,Anna,Ozola,attendee
Jānis Bērziņš,N/A,N/A,attendee""",
    "remarks in square brackets": "First Name [Required],Last Name [Required]\nAnna,Ozola\nJānis,Bērziņš",
    "a gradebook without headings": """Stud One,,3 Feb 2027
Spring Intake,,Quiz 1
Open Classroom,,100
Class average,,80
Anna Ozola,anna@example.lv,80
Jānis Bērziņš,janis@example.lv,70""",
    "unknown headings over dates": "Crew Person,Hired\nAnna Ozola,2027-02-03\nJānis Bērziņš,2027-02-03",
    "a staff list's one column": "Team Member\nAnna Ozola\nJānis Bērziņš",
    "a footer under a table without headings": "Anna Ozola,Trainee\nJānis Bērziņš,Trainee\n\nTotal: 2",
    "an attendee after an empty row": "Name,Role\nAnna Ozola,Presenter\n\nJānis Bērziņš,Attendee",
    "marks and their statistics": "Name,Quiz\nAnna Ozola,8\nJānis Bērziņš,7\nAverage,7.5\nMedian,7.5\nMax,8\nTotal,15",
    "a program named by its web address": LIST.replace("Bob Jones", "Ilze's Scribe.ai"),
    "a name of something else": "Name,Venue Name\nAnna Ozola,Blue Lounge\nJānis Bērziņš,Red Lounge\n,Green Lounge",
    "a footer": HEADED + "For internal use of the school only",
}


@pytest.mark.parametrize("tool", EXPORTS)
def test_an_export_gives_its_people_and_accounts_for_every_other_row(tool):
    lines = EXPORTS[tool].split("\n")
    roster = read_roster(EXPORTS[tool])

    assert ([person.name for person in roster.people], roster.faults) == ([ANNA.name, JANIS.name], [])
    listed = unticked(roster)
    others = [line for number, line in enumerate(lines, 1) if line and number not in listed]
    # What is not listed is the two people, and the headings of one or two tables.
    assert len([line for line in others if "Ozola" in line or "Bērziņš" in line]) == 2
    assert len(others) <= 4


@pytest.mark.parametrize("tool", EXPORTS)
def test_sending_back_the_preview_s_choices_changes_nothing(tool):
    shown = read_roster(EXPORTS[tool])

    again = read_roster(EXPORTS[tool], columns=shown.columns, first_row=shown.first_row)

    assert (again.people, again.faults, unticked(again)) == (shown.people, [], unticked(shown))


@needs_shared
@pytest.mark.parametrize(
    "name", ["brightspace-classlist", "canvas-gradebook", "moodle-worksheet", "ms-forms", "teams-attendance"]
)
def test_each_shared_export_gives_the_four_people(name):
    folder = SHARED / "cases" / "rosters"

    assert names((folder / f"{name}.csv").read_bytes()) == (folder / "people.txt").read_text("utf-8").splitlines()


def test_a_form_s_response_number_is_no_id_but_brightspace_s_id_is():
    assert people(EXPORTS["Microsoft Forms, partly signed in"]) == [ANNA._replace(id=""), Person(JANIS.name)]
    assert people(EXPORTS["Brightspace"])[0].id == "D007"


def test_two_exports_of_one_class_give_the_same_ids():
    assert people(EXPORTS["a class list with roles"]) == people(EXPORTS["a marking sheet"]) == [ANNA, JANIS]


def test_a_participant_s_number_is_no_id_even_where_there_is_no_other():
    text = EXPORTS["a marking sheet"].replace("012", "")

    assert people(text) == [ANNA, JANIS._replace(id="")]


def test_a_participant_s_number_is_no_name_where_the_names_are_hidden():
    text = "Identifier,Email address\nParticipant 41,anna@example.lv\nParticipant 42,janis@example.lv"

    assert read_roster(text).faults == ["No column holds the names. Choose which one does."]


def test_an_instructor_s_row_can_be_ticked_and_cannot_stop_the_import():
    roster = read_roster("Name,E-mail,Role\nAnna Ozola,anna@example.lv,Student\nIlze Kalna,ask at the desk,Teacher")

    assert (roster.faults, roster.entries[1].person) == ([], Person("Ilze Kalna"))
    assert unticked(roster) == {3: "Seems to be an instructor or an organiser."}


QUIZ_SUMMARY = [
    ["Bring-in basics"],
    ["Played on", "3 Feb 2027"],
    ["Hosted by", "ilze_kalna"],
    ["Played with", "2 players"],
    ["Played", "10 of 10"],
    [],
    ["Overall Performance"],
    ["Total correct answers (%)", "0.75"],
    ["Average score (points)", "7400"],
    [],
    ["Feedback"],
    ["How fun was it? (out of 5)", "0"],
    ["Did you learn something?", "0% Yes", "0% No"],
    ["Switch tabs/pages to view other result breakdown"],
]


@pytest.mark.parametrize("heading", ["Player", "Nickname", "Student name"])
def test_a_quiz_report_is_read_from_its_sheet_of_players(heading):
    scores = [["Bring-in basics"], ["Final Scores"], ["Rank", heading, "Total Score (points)"]]
    content = workbook(Overview=QUIZ_SUMMARY, Scores=[*scores, [1, ANNA.name, 8000], [2, JANIS.name, 6800]])

    assert names(content) == [ANNA.name, JANIS.name]


@pytest.mark.parametrize("top", [[], [["Name", "Bring-in basics"]], [["Quiz name", "Bring-in basics"]]])
def test_nothing_on_a_summary_sheet_starts_ticked(top):
    assert read_roster(workbook(Overview=[*top, *QUIZ_SUMMARY])).people == []


def test_nothing_in_a_summary_of_labels_and_values_starts_ticked():
    summary = "Quiz Name,Stud Basics\nTeacher,Ilze Kalna\nDate,3 Feb 2027\nPlayers,4\nTop Scorer,Anna Ozola"

    assert read_roster(summary).people == []


def test_a_second_surname_at_one_address_starts_unticked_but_a_relative_does_not():
    roster = read_roster("Name,E-mail\nAnna Ozola,a@example.lv\nAnna Kalna,A@example.lv\nJānis Ozols,a@example.lv")

    assert unticked(roster) == {3: "Has the address and first name of row 2."}
    assert roster.entries[1].person.name == "Anna Kalna"


def test_a_sheet_of_instructors_is_passed_over():
    rows = [["Name", "E-mail", "Id"], ["Ilze Kalna", "ilze@example.lv", "900"]]

    assert people(workbook(Instructors=rows, Spring=[rows[0], ANNA])) == [ANNA]


def test_a_second_table_of_people_is_read_under_its_own_headings():
    text = HEADED + "\nLate\nId,Surname,First name,E-mail\n020,Jones,Bob,bob@example.lv\n007,Ozola,Anna,"

    assert people(text) == [ANNA, JANIS, Person("Bob Jones", "bob@example.lv", "020")]


@pytest.mark.parametrize("last", ["Student", "none"])
def test_people_after_an_empty_row_are_no_new_table(last):
    text = (
        f"First name,Surname,E-mail,Role\nAnna,Ozola,a@example.lv,Learner\n\nBob,Jones,n/a,{last}\nCarl,Lee,n/a,Guest"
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
    assert "added without it" in " ".join(shown.warnings)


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
    assert "leading zeros" in roster.warnings[0]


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
