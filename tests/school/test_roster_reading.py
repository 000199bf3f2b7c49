import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tutor.school.roster import MAX_ROSTER_BYTES, Column, Person, RosterError, read_roster

ANNA, JANIS = Person("Anna Ozola", "anna@example.lv", "007"), Person("Jānis Bērziņš", "janis@example.lv", "012")
TABLE = "Anna Ozola,anna@example.lv,007\nJānis Bērziņš,janis@example.lv,012\n"
HEADED = "Name,E-mail,Id\n" + TABLE
SPLIT = "Ozola;Anna;anna@example.lv;007\nBērziņš;Jānis;janis@example.lv;012\n"
LIST = "Anna Ozola\nJānis Bērziņš\nBob Jones\n"
NAMES = LIST.splitlines()


def people(content, **choices):
    roster = read_roster(content, **choices)
    assert roster.faults == []
    return roster.people


def names(content, **choices):
    return [person.name for person in people(content, **choices)]


def unticked(roster):
    """The reasons, by row."""
    return {entry.row.number: entry.reason for entry in roster.entries if entry.reason}


def workbook(active=0, change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.active = active
    if change:
        change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        HEADED,
        TABLE,
        HEADED.replace(",", ";"),
        HEADED.replace(",", "\t").replace("\n", "\r"),
        HEADED.replace(",", ", "),
        HEADED.replace(",", "   "),
        TABLE.replace(",", ", "),
        TABLE.replace(",", " - "),
        "sep=;\r\n" + HEADED.replace(",", ";"),
        "```csv\n" + HEADED + "```\n",
        "| Name | Email | ID |\n|---|---|---|\n" + "".join(f"| {' | '.join(one)} |\n" for one in (ANNA, JANIS)),
        "Trainees\n\n" + HEADED + ",,\nTotal,2 trainees,\nPage 1 of 1\n",
        "Trainees\n" + TABLE,
        "Class:,Spring\nInstructor:,ilze@example.lv\n" + TABLE + "Total,,19\n",
        "Evening Stars,,\n,,\n" + TABLE,
        HEADED.replace("Jānis B", "Group B\nName,E-mail,Id\nJānis B"),
        HEADED.replace("007", '="007"').replace("012", "'012"),
        HEADED.replace("anna@example.lv", "Anna <anna@example.lv>").replace("s@example.lv", "s@example.lv; j@b.lv"),
        "UZVĀRDS;VĀRDS;E-PASTS;Apliecības Nr.\n" + SPLIT,
        "Last name;First name;Work e-mail;Student #\n" + SPLIT,
        "Surname;Name;Email address (work);Employee No.\n" + SPLIT,
        "Name;First name;Email;ID\n" + SPLIT,
        "Uzvārds / Surname;Vārds / Name;E-pasts / E-mail;ID\n" + SPLIT,
        "Фамилия;Имя;E-mail;ID\n" + SPLIT,
        "Saraksts, 2026\nVārds, uzvārds;E-pasts;Kods\n" + TABLE.replace(",", ";"),
        "Username,Full name,Email,ID\nao,Anna Ozola,anna@example.lv,007\njb,Jānis Bērziņš,janis@example.lv,012",
        "Name,Surname,Email,ID\nAnna Ozola,Ozola,anna@example.lv,007\nJānis Bērziņš,Bērziņš,janis@example.lv,012",
        "2,Anna,Ozola,anna@example.lv,007\n1,Jānis,Bērziņš,janis@example.lv,012",
        "Trainee,Anna Ozola,anna@example.lv,007\nTrainee,Jānis Bērziņš,janis@example.lv,012",
        "Anna Ozola,1990-02-01,+37120000001,anna@example.lv,007\nJānis Bērziņš,1991-03-04,,janis@example.lv,012",
    ],
)
def test_a_table_is_read_however_it_is_laid_out(text):
    assert people(text) == [ANNA, JANIS]


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        "Name\n" + LIST,
        "Spring Stars\nVārds, uzvārds\n" + LIST,
        "Class list\n26.03.2026\n\n" + LIST + "\nTotal: 3\nInstructor: Ilze Kalna\n",
        "Riga Dealer School\n" + LIST + "3 trainees\n",
        "Dalībnieku saraksts\n" + LIST + "Kopā 3\n",
        "March 2026\n" + LIST,
        "Our new hires\n\n" + LIST,
        "Anna Ozola\n\nJānis Bērziņš\nBob Jones",
        "Group A\nAnna Ozola\nJānis Bērziņš\nGroup B\nBob Jones",
        "1. Anna Ozola\n2) Jānis Bērziņš\n10 Bob Jones",
        "•\tAnna Ozola\n•\tJānis Bērziņš\n•\tBob Jones",
        "1.\tAnna Ozola\n2.\tJānis Bērziņš\n4.\tBob Jones",
        "Anna Ozola, Jānis Bērziņš, Bob Jones",
        "Anna Ozola,\nJānis Bērziņš,\nBob Jones",
        "Anna\tOzola\nJānis Bērziņš\nBob\tJones",
        "Nr.;Kursants\n3;Anna Ozola\n1;Jānis Bērziņš\n5;Bob Jones",
        "Anna Ozola,Trainee\nJānis Bērziņš,Trainee\nBob Jones,Trainee",
        "Name,Role\nAnna Ozola,Student\nJānis Bērziņš,Trainee\nBob Jones,",
        "Anna Ozola, Group A\nJānis Bērziņš, Group A\nBob Jones, Group B",
        "A,Anna,Ozola\nA,Jānis,Bērziņš\nB,Bob,Jones",
        "Vārds;Uzvārds\nAnna;Ozola\nJānis;Bērziņš\nBob;Jones\nSagatavoja;I. Kalna",
        "Seven-Card Stud\n" + LIST + "Exported by admin@example.lv",
        "Name,Instructor's address\n" + LIST.replace("\n", ",ilze@example.lv\n"),
        "Anna\xa0Ozola\x00\nJa\u0304nis Bērziņš\u200b\n  Bob   Jones \n\x1a",
    ],
)
def test_a_list_of_names_is_read_however_it_is_typed(text):
    assert people(text) == [Person(name) for name in NAMES]


@pytest.mark.parametrize(
    "name", ["Bob List", "Count Basie", "Jimmy Page", "Anna Skola", "James Last", "Ozola, Anna", "Minh, Ta"]
)
def test_a_person_is_not_taken_for_a_title_or_a_total(name):
    assert names(f"{name}\n{LIST}{name}") == [name, *NAMES, name]


def test_a_typed_list_s_first_name_needs_no_address():
    assert names("Anna Ozola\nJānis Bērziņš janis@example.lv\nBob Jones bob@example.lv") == NAMES


def test_a_surname_is_not_taken_for_a_heading():
    assert names("Anna,Ozola\nJames,Last\nBob,Jones") == ["Anna Ozola", "James Last", "Bob Jones"]


@pytest.mark.parametrize("heading", ["", "Name\n"])
@pytest.mark.parametrize("quote", ["", '"'])
def test_surname_comma_name_is_one_name(heading, quote):
    written = ["García López, José", "van der Berg, Anna Marija", "Bob Jones, Jr."]

    assert names(heading + "\n".join(f"{quote}{name}{quote}" for name in written)) == written


def test_the_to_line_of_an_email_is_a_roster():
    assert people("Anna Ozola <a@example.lv>; Bob Jones <b@example.lv>") == [
        Person("Anna Ozola", "a@example.lv"),
        Person("Bob Jones", "b@example.lv"),
    ]


def test_whatever_is_left_out_or_odd_is_named_by_its_row():
    roster = read_roster("Class list\n" + LIST + "Bring a pen on Monday at 9\nTotal: 3")

    assert list(unticked(roster)) == [1, 5, 6]


@pytest.mark.parametrize("text", ["Spring Stars\n\n" + LIST, "Spring Stars\n" + TABLE, "Anna Ozola - group A\n" + LIST])
def test_a_first_row_that_may_be_either_is_kept_and_doubted(text):
    roster = read_roster(text)

    assert roster.people[0].name == text.splitlines()[0]
    assert roster.warnings[0].startswith("Row 1 was taken for a trainee")


def test_a_plain_file_has_no_doubts():
    assert read_roster(HEADED.encode()).warnings == read_roster(LIST).warnings == []


def test_the_instructor_overrules_the_first_row_and_the_columns():
    assert names("Casino Stud\n" + LIST, first_row=1) == ["Casino Stud", *NAMES]
    assert names("Ozola;Anna", columns=[Column.SURNAME, Column.NAME]) == ["Anna Ozola"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1257"])
def test_every_encoding_gives_the_same_people(encoding):
    assert people(HEADED.encode(encoding)) == [ANNA, JANIS]


ACCENTED = {
    "cp1257": "Jānis,Līga,Bērziņš,Oļegs,Jeļena,Miķelis,Ķirsis,Ģirts,Čakste,Rinkēvičs,Žanna,Krūze,Pēteris,Šķēle,Kalniņa,Vasiļjevs,Māra,Kazlauskaitė,Jānis José Müller",
    "cp1252": "García,François,Benoît,Anaïs,Loïc,Hélène,Inès,Niccolò,Muñoz,Zoë,Søren,João,Gonçalo,Jérôme,Díaz,Tânia,Šimon,Geneviève,Müller,O’Brien",
    "cp1251": "Иван Петров,Ольга Ким",
    "mac-roman": "José,Müller,García Muñoz",
}


@pytest.mark.parametrize(
    ("encoding", "name"), [(code, one) for code, all in ACCENTED.items() for one in all.split(",")]
)
def test_one_accented_name_gets_a_warning_and_is_right_once_the_encoding_is_chosen(encoding, name):
    content = f"Bob Jones\n{name}\n".encode(encoding)

    assert "check the accents" in read_roster(content).warnings[0]
    assert names(content, encoding=encoding) == ["Bob Jones", name]


@pytest.mark.parametrize("encoding", ACCENTED)
def test_a_list_of_names_shows_its_code_page(encoding):
    written = ACCENTED[encoding].split(",")

    assert names("\n".join(written).encode(encoding)) == written


def test_an_accent_far_down_a_long_file_is_seen():
    text = "Name,Notes\n" + f"Bob Jones,{'x' * 300}\n" * 800 + "Jānis Bērziņš,"

    assert names(text.encode())[-1] == "Jānis Bērziņš"


def test_a_byte_order_mark_outweighs_a_chosen_encoding():
    assert people(HEADED.encode("utf-8-sig"), encoding="cp1252") == [ANNA, JANIS]


def test_the_instructor_overrules_the_encoding():
    assert names("Jānis".encode("cp1257"), encoding="cp1252") == ["Jânis"]


@pytest.mark.parametrize(("written", "read"), [("1001.0", "1001"), ("1.7E+01", "17"), ("#N/A", ""), ("1.10", "1.10")])
def test_an_id_survives_being_treated_as_a_number(written, read):
    assert people(f"Name,ID\nAnna Ozola,{written}")[0].id == read


def test_two_people_may_share_a_name_but_a_repeated_row_counts_once():
    assert len(people("Name,ID\nAnna Ozola,1\nAnna Ozola,2\nAnna Ozola,1")) == 2


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (",bob@example.lv,3", "no name"),
        ("Bob Jones,bob.example.lv,3", "not an e-mail"),
        ("Bob Jones,bob jones@example.lv,3", "not an e-mail"),
        ("Bob Jones,,007", "same id as row 2"),
        ("Bob Jones,,1.23457E+11", "shortened"),
        ("Bob" * 40 + ",,3", "too long"),
    ],
)
def test_a_fault_names_its_row(row, words):
    [fault] = read_roster(f"{HEADED}\n{row}").faults

    assert fault.startswith("Row 5")
    assert words in fault


@pytest.mark.parametrize("text", ["Name", "Name,E-mail\n"])
def test_headings_alone_are_nobody(text):
    assert read_roster(text).faults == ["There are no names in it."]


def test_a_workbook_keeps_numeric_ids_as_they_are_shown():
    def pad(book):
        book.active["C2"].number_format = "000"

    rows = [["Name", "E-mail", "Id"], [*ANNA[:2], 7], [*JANIS[:2], 123456789012.0]]

    assert people(workbook(change=pad, Class=rows)) == [ANNA, JANIS._replace(id="123456789012")]


def test_the_sheet_with_the_roster_is_found_behind_notes():
    roster = read_roster(workbook(Notes=[["Ask Ilze"]] * 5, Class=[["Name", "E-mail", "Id"], ANNA]))

    assert roster.people == [ANNA]
    assert "“Class”" in roster.warnings[0]


def test_of_two_rosters_the_open_sheet_is_read_unless_another_is_chosen():
    content = workbook(active=1, A=[["Name", "E-mail", "Id"], ANNA], B=[["Name", "E-mail", "Id"], JANIS])

    assert (people(content), people(content, sheet="A")) == ([JANIS], [ANNA])


def zipped(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", content)
    return file.getvalue()


REFUSED = {
    "There are no names": lambda: b"",
    "larger than 5 MB": lambda: b"a" * (MAX_ROSTER_BYTES + 1),
    "more than 2100 rows": lambda: LIST * 800,
    "unpacks to more than": lambda: zipped(bytes(17 * 2**20)),
    "Save it as xlsx": lambda: zipped("not a workbook"),
    "cannot be read as a roster": lambda: b"<html><table><tr><td>Anna Ozola",
    "Row 2 cannot be read": lambda: 'Anna Ozola\n"Bob Jones\nCarl Lee\n',
    "Row 1 cannot be read": lambda: '"Anna Ozola\nBob Jones\n"Lee, Carl"\n',
    "Row 4 has a character": lambda: LIST.encode() + b"Jos\xe9",
}


@pytest.mark.parametrize("words", REFUSED)
def test_what_cannot_be_a_roster_is_refused_with_its_reason(words):
    with pytest.raises(RosterError, match=words):
        read_roster(REFUSED[words]())


pieces = st.sampled_from(
    [*'\n\n\n,,;\t"# :-@.()<>', "Name", "Surname", "ID", "Nr.", "Email", "Total", "sep=", "1", "007", "1E+99", *ANNA]
) | st.text(max_size=2)
texts = st.lists(pieces, max_size=30).map("".join)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(texts | texts.map(str.encode) | st.binary(), st.lists(st.sampled_from(Column), max_size=3), st.integers(0, 3))
def test_anything_gives_people_who_can_be_stored_or_says_why_not(content, columns, first_row):
    with suppress(RosterError):
        roster = read_roster(content, columns=columns, first_row=first_row)

        tickable = [entry.person for entry in roster.entries if entry.person]
        assert tickable or roster.faults
        assert len({entry.row.number for entry in roster.entries}) == len(roster.entries)
        for person in tickable:
            assert 0 < len(person.name) <= 100
            assert "".join(person).isprintable()
