"""A language is added by a catalogue and a line of settings, and by nothing else."""

import re
from datetime import date
from decimal import Decimal

import polib
import pytest
from django.urls import reverse
from django.utils import translation

from tests.box.seat import Seat
from tests.certificates.marked import certified
from tests.classroom.room import Room
from tests.factories import AssignmentFactory
from tests.steps import words
from tutor.classroom.frames import frame_of
from tutor.classroom.streams import channel_at
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.drills.words.money import write_number
from tutor.rulebook.search import search
from tutor.ui.templatetags.figures import when

ENGLISH, LATVIAN, PORTUGUESE = ("en", "English"), ("lv", "Latviešu"), ("pt-br", "Português")
CATALOGUE = [
    polib.POEntry(msgid="Glossary", msgstr="Glossário"),
    polib.POEntry(msgid="Name", msgstr="Nome do aluno"),
    polib.POEntry(msgid="Who brings it in?", msgstr="Quem abre as apostas?"),
    polib.POEntry(msgid="Seven-Card Stud", msgstr="Stud de sete cartas"),
    polib.POEntry(msgctxt="term", msgid="Misdeal", msgstr="Distribuição anulada"),
    polib.POEntry(msgctxt="date format", msgid="j.m.Y", msgstr="d/m/Y"),
]


def add(language, folder, settings):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    catalogue.extend(CATALOGUE)
    messages = folder / translation.to_locale(language[0]) / "LC_MESSAGES"
    messages.mkdir(parents=True)
    catalogue.save_as_mofile(messages / "django.mo")
    settings.LOCALE_PATHS = [folder, *settings.LOCALE_PATHS]
    settings.LANGUAGES = [ENGLISH, LATVIAN, language]


@pytest.fixture
def portuguese(tmp_path, settings):
    add(PORTUGUESE, tmp_path, settings)


@pytest.fixture
def reader(portuguese, pupil):
    pupil.post(reverse("language"), {"language": "pt-br"})
    return pupil


def switch_of(response):
    """The languages that the header offers, and whether a menu must be opened first."""
    switch = re.search(r'<form class="language-switch".*?</form>', response.text, re.DOTALL)[0]
    return re.findall(r'name="language" value="(.*?)"', switch), "<details" in switch


@pytest.mark.parametrize(("present", "other"), [("en", "lv"), ("lv", "en")])
def test_the_switch_between_two_languages_is_one_tap(db, client, settings, present, other):
    settings.LANGUAGES = [ENGLISH, LATVIAN]

    assert switch_of(client.get("/glossary/", headers={"Accept-Language": present})) == ([other], False)


def test_the_switch_and_the_settings_offer_it(portuguese, pupil):
    assert switch_of(pupil.get("/glossary/")) == (["lv", "pt-br"], True)

    pupil.post(reverse("look"), {"language": "pt-br", "theme": "auto", "time_zone": "UTC"})

    page = pupil.get("/glossary/")
    assert "Glossário" in words(page)
    assert switch_of(page) == (["en", "lv"], True)


@pytest.mark.parametrize("accepted", ["pt-BR", "pt-PT,en;q=0.5"])
def test_a_browser_can_ask_for_it(portuguese, db, client, accepted):
    assert "Glossário" in words(client.get("/glossary/", headers={"Accept-Language": accepted}))


def test_the_rules_are_searched_with_its_endings(reader):
    assert "Distribuição anulada" in words(reader.get("/rules/", {"q": "anulados"}))


@pytest.mark.parametrize(
    ("language", "query", "text"),
    [
        ("pt-br", "comunicações", "comunicação"),
        ("pt-br", "distribuicao", "distribuição"),
        ("ru", "ставка", "ставкой"),
        ("nb", "spillere", "spilleren"),
    ],
)
def test_a_stemmer_is_found_by_the_languages_code(language, query, text):
    assert search(query, {"it": text}, [language]) == ["it"]
    assert search(query, {"it": "fichas"}, [language]) == []


def test_a_language_that_neither_django_nor_snowball_knows_is_read_and_searched(tmp_path, settings, pupil):
    add(("fil", "Filipino"), tmp_path, settings)
    pupil.post(reverse("language"), {"language": "fil"})

    assert "Distribuição anulada" in words(pupil.get("/rules/", {"q": "anulada"}))


def test_a_live_class_streams_in_it(reader, teacher, school_class, client_for):
    room = Room(teacher, school_class, client_for)
    reader.post(room.url)
    room.press("next")

    address = re.search(r'data-stream="(.*?)"', reader.get(room.url).text)[1]

    key, language, totals = channel_at(address)
    assert "Quem abre as apostas?" in frame_of(key, room.live.version, language, totals).json
    assert channel_at(f"{address}/no-totals") == (key, "pt-br", False)
    assert channel_at(address.replace("pt-br", "pt")) is None


def test_the_box_speaks_it_or_english(reader):
    for form, spoken in (({}, "pt-br"), ({"calls_in_english": "on"}, "en")):
        seat = Seat.taken(reader)
        reader.post(reverse("box-preferences", args=[seat.shift_id]), form)

        assert reader.get(reverse("shift", args=[seat.shift_id])).context["setup"]["language"] == spoken


def test_amounts_and_dates_are_written_its_way(portuguese):
    with translation.override("pt-br"):
        assert (write_number(Decimal("7.5")), when(date(2027, 3, 4), "day")) == ("7,50", "04/03/2027")


def test_an_export_has_its_headings_and_separator(portuguese, teacher, school_class):
    export = teacher.get(reverse("export-attempts", args=[school_class.pk, "csv"]), headers={"Accept-Language": "pt"})

    assert b"".join(export).decode("utf-8-sig").startswith("Nome do aluno;")


def test_a_certificate_is_worded_in_it_and_an_earlier_one_still_opens(tmp_path, settings, teacher, school_class):
    exam = AssignmentFactory(school_class=school_class, as_exam=True, is_supervised=True)
    name_what_must_be_passed(school_class, [exam], school="Riga Dealer School", course="Stud dealer")
    earlier = certified(exam)
    add(PORTUGUESE, tmp_path, settings)
    later = certified(exam)
    teacher.post(reverse("language"), {"language": "pt-br"})

    assert "Stud de sete cartas" in words(teacher.get(reverse("certificate", args=[later.pk])))
    assert "Seven-Card Stud" in words(teacher.get(reverse("certificate", args=[earlier.pk])))
