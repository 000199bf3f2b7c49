"""Every catalogue is whole and current, and Latvian is what a Latvian reader gets.

docs/developers/translation.md says what to do when one of these fails.
"""

import os
import re
import shutil
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import django
import polib
import pytest
from django.conf import settings
from django.utils import translation

from tests.drills.sheets import EVERYDAY_ROOMS, assert_sound, hand_of, room_name, sheet
from tutor.drills.catalogue import DRILLS
from tutor.drills.question import Shape
from tutor.drills.words.answers import answer_lines, option_text
from tutor.drills.words.cards import card_name
from tutor.drills.words.money import write_money, write_number
from tutor.drills.words.table import error_text
from tutor.stud.cards import read_cards
from tutor.stud.errors import StudError
from tutor.stud.phh import read_hand

ROOT = Path(__file__).resolve().parents[2]
TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]|%\(\w+\)[a-z]|%[sd%]")
ENGLISH = re.compile(r"\b(the|and|is|has|seat|of(?! turn| Poker))\b", re.IGNORECASE)

# No Latvian source has these terms, so the texts that teach them give the English beside them.
COINED = {
    "main pot": r"galven\w+ bank",
    "complete": r"līdz pilnai likmei",
    "open pair": r"atklāt\w+ pār(is|i|a)\b",
    "cap": r"paaugstinājumu limit",
    "burn card": r"nodedzināt\w+ kār",
    "stub": r"kavas atlikum",
    "misdeal": r"kļūdain\w+ dalījum",
    "odd chip": r"nedalām\w+ žeton",
    "out of turn": r"ārpus kārtas",
    "floor": r"zāles pārzin",
    "house rules": r"kazino noteikum",
}
TEACHING = {
    "tutor/drills/words/house.py",
    "tutor/drills/words/rules.py",
    "tutor/rulebook/glossary.py",
    *(path.relative_to(ROOT).as_posix() for path in ROOT.glob("tutor/rulebook/lessons/*.py")),
}

needs_gettext = pytest.mark.skipif(not shutil.which("xgettext"), reason="GNU gettext's xgettext is not installed")


def po_file(language, package=ROOT / "tutor"):
    return package / "locale" / translation.to_locale(language) / "LC_MESSAGES/django.po"


@pytest.fixture(scope="module", params=TRANSLATED)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def catalogue(language):
    return polib.pofile(po_file(language))


@pytest.fixture
def latvian():
    with translation.override("lv"):
        yield


@pytest.fixture
def checkout(tmp_path):
    for folder in ("tutor", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "manage.py", tmp_path)
    return tmp_path


def extract(checkout, language="lv", run_from="."):
    subprocess.run(
        [sys.executable, checkout / "manage.py", "makemessages"],
        cwd=checkout / run_from,
        env={**os.environ, "DJANGO_SETTINGS_MODULE": "tutor.site.settings"},
        check=True,
    )
    return polib.pofile(po_file(language, checkout / "tutor"))


def forms(entry):
    return [form for _, form in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]


def translations(entries):
    return {(entry.msgctxt or "", entry.msgid, entry.msgid_plural): forms(entry) for entry in entries}


def wording(question):
    situation, drill = question.situation, DRILLS[question.situation.drill]
    explanation = drill.explain(situation)
    yield from (drill.prompt(situation), *explanation.reasons, explanation.says)
    for label, text in answer_lines(question, question.key):
        yield from (label, text)
    for field in question.fields:
        if field.shape in (Shape.CHOICE, Shape.CHOICES, Shape.SEAT, Shape.AMOUNT, Shape.AMOUNTS):
            yield from (option_text(situation, field, value) for value in field.options)


def language_of(response):
    page = response.content.decode()
    language = response["Content-Language"]
    assert re.search(rf'<html\s+lang="{language}"', page)
    assert ("Vārdnīca" in page, "Glossary" in page) == (language == "lv", language == "en")
    return language


def test_a_languages_code_is_written_as_django_reports_it(language):
    assert language == translation.to_language(language), "Write it in lower case, with a hyphen: pt-br."


def test_no_entry_is_untranslated_fuzzy_or_obsolete(catalogue):
    assert [entry.msgid for entry in catalogue if entry.fuzzy or entry.obsolete or not all(forms(entry))] == []


def test_plurals_have_the_forms_of_djangos_own_catalogue(language, catalogue):
    rule = catalogue.metadata["Plural-Forms"]
    count = int(re.search(r"nplurals=(\d+)", rule)[1])
    djangos = po_file(language, Path(django.__file__).parent / "conf")

    assert [entry.msgid for entry in catalogue if entry.msgid_plural and len(forms(entry)) != count] == []
    if djangos.exists():
        assert rule == polib.pofile(djangos).metadata["Plural-Forms"]


def test_every_form_keeps_the_placeholders(catalogue):
    # Latvian's first form serves 21 and 31 too, so it needs the number even where the English singular has none.
    assert [
        form
        for entry in catalogue
        for form in forms(entry)
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
    ] == []


def test_a_coined_term_is_taught_with_its_english_word():
    assert [
        (english, form)
        for entry in polib.pofile(po_file("lv"))
        if TEACHING & {file for file, _ in entry.occurrences}
        for form in forms(entry)
        for english, coined in COINED.items()
        if re.search(coined, form, re.IGNORECASE) and f"({english})" not in form
    ] == []


def test_the_compiled_catalogue_equals_its_source(language, catalogue):
    compiled = polib.mofile(po_file(language).with_suffix(".mo"))

    assert translations(compiled) == translations(catalogue), "Run manage.py compilemessages."
    assert compiled.metadata["Plural-Forms"] == catalogue.metadata["Plural-Forms"]


@needs_gettext
def test_the_catalogue_holds_exactly_the_strings_of_the_source(language, catalogue, checkout):
    extracted = extract(checkout, language)

    assert set(translations(extracted)) == set(translations(catalogue)), "Run manage.py makemessages."


@pytest.mark.exhaustive
@needs_gettext
def test_extraction_takes_the_apps_strings_alone_and_guesses_nothing(checkout):
    before = translations(extract(checkout))
    (checkout / "tutor/stud/extra.py").write_text('raise IllegalError("The hand is over. Expected no more action.")\n')
    (checkout / "docs").mkdir()
    (checkout / "docs/example.py").write_text('_("Not part of the app")\n')

    after = extract(checkout, run_from="docs")

    assert translations(after) == {**before, ("", "The hand is over. Expected no more action.", ""): [""]}


@pytest.mark.exhaustive
@needs_gettext
def test_extracting_again_changes_nothing(checkout):
    latvian = po_file("lv", checkout / "tutor")
    extract(checkout)
    first = latvian.read_text(encoding="utf-8")

    extract(checkout)

    assert latvian.read_text(encoding="utf-8") == first
    assert "POT-Creation-Date" not in first
    assert not re.search(r"^#: .*:\d", first, re.MULTILINE)


@pytest.mark.parametrize("room", EVERYDAY_ROOMS, ids=room_name)
@pytest.mark.parametrize("drill", DRILLS)
def test_every_rule_is_asked_and_explained_in_latvian(latvian, room, drill):
    for rule in DRILLS[drill].ways_to_deal(room):
        for question in sheet(room, drill, 3, rule):
            assert_sound(question)
            for text in wording(question):
                assert not PLACEHOLDER.search(text), text
                assert not ENGLISH.search(text), text
                assert not re.search(r"\d\.\d", text), text


def test_a_card_is_named_with_its_suit_first(latvian):
    assert [card_name(card) for card in read_cards("2cQdKhAs")] == [
        "kreiča divnieks",
        "kārava dāma",
        "ercena karalis",
        "pīķa dūzis",
    ]


@pytest.mark.parametrize(
    ("count", "words"),
    [(0, "0 kursantu"), (1, "1 kursants"), (2, "2 kursanti"), (11, "11 kursanti"), (21, "21 kursants")],
)
def test_a_count_takes_its_form(latvian, count, words):
    assert translation.ngettext("%(count)s trainee", "%(count)s trainees", count) % {"count": count} == words


def test_the_engine_refuses_in_latvian(latvian):
    with pytest.raises(StudError) as refusal:
        hand_of("d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d, p2 f")

    assert "Jārīkojas spēlētājam 1. vietā." in error_text(refusal.value)


def test_amounts_have_a_decimal_comma_and_the_currency_sign_last(latvian):
    stakes = read_hand(
        'variant = "F7S"\nantes = [0.25, 0.25]\nbring_in = 0.5\nsmall_bet = 1\nbig_bet = 2\n'
        "starting_stacks = [20, 20]\nactions = []"
    ).setup.stakes

    assert write_money(stakes.bring_in, stakes, "€") == "0,50\u00a0€"
    assert write_number(Decimal("12500.5")) == "12\u202f500,50"
    assert write_number(Decimal("1500.125")) == "1\u202f500,125"


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("accepted", "language"),
    [("lv-LV,lv;q=0.9,en;q=0.8", "lv"), ("la,lv;q=0.8", "lv"), ("en,lv;q=0.8", "en"), ("la", "en")],
)
def test_the_browser_picks_the_language(client, accepted, language):
    assert language_of(client.get("/glossary/", headers={"Accept-Language": accepted})) == language


@pytest.mark.django_db
@pytest.mark.parametrize(("accepted", "chosen"), [("lv", "en"), ("en", "lv")])
def test_the_switch_overrides_the_browser(client, accepted, chosen):
    client.post("/language/", {"language": chosen})

    assert client.cookies[settings.LANGUAGE_COOKIE_NAME].value == chosen
    assert language_of(client.get("/glossary/", headers={"Accept-Language": accepted})) == chosen
