import json
import os
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from tests.stud.dealer import before_seventh, checked_down, checked_to, play, third_street
from tests.stud.records import record
from tutor.ops.management.options import house_rules_option
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import TDA, CapLifted
from tutor.stud.phh import write_hand

MANAGE = Path(__file__).resolve().parents[2] / "manage.py"
HANDS = ["Ac Ad 2c 7d 9h Jc Ah", "3c 4d Kc Kd 8h 6s Ts", "Qc Qd 3d 5h 8s Td Qh"]


@pytest.fixture
def saved(tmp_path):
    def save(text, name="hand.phh"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return save


def ruling(*arguments):
    out = StringIO()
    call_command("ruling", *arguments, stdout=out)
    return out.getvalue()


def test_json_says_who_acts_and_for_how_much(saved):
    assert json.loads(ruling(saved(record("p1 pb")), "--json")) == {
        "next": "act",
        "street": 3,
        "player": 2,
        "fold": True,
        "bring_in": None,
        "call": 3,
        "raise_to": [10],
        "rules": ["bet.round-ends", "bet.complete", "bet.limits", "ante.dead"],
        "unsettled": False,
    }


@pytest.mark.parametrize(
    ("hand", "fields"),
    [
        (
            play(third_street("2c 9d Kh"), "p1 pb, p2 f, p3 cc"),
            {"next": "deal", "street": 4, "community": False, "pots": [{"amount": 9, "players": [1, 3]}]},
        ),
        (
            checked_down(HANDS),
            {
                "next": "showdown",
                "pots": [{"amount": 12, "players": [1, 2, 3]}],
                "order": [2, 3, 1],
                "all_face_up": False,
                "stacks": [508, 496, 496],
            },
        ),
        (play(third_street("2c 9d"), "p1 pb, p2 f"), {"next": "done", "stacks": [501, 499]}),
    ],
)
def test_json_for_a_deal_a_showdown_and_a_finished_hand(saved, hand, fields):
    line = json.loads(ruling(saved(write_hand(hand)), "--json"))

    assert line == fields | {"rake": 0, "rules": line["rules"], "unsettled": False}


def test_only_the_plain_output_writes_amounts_in_the_readers_way(saved):
    file = saved(record("p1 pb", bring_in="2.50"))

    with translation.override("lv"):
        assert '"call": 2.5,' in ruling(file, "--json")
        assert "2,50" in ruling(file)


@pytest.mark.parametrize(
    ("hand", "sentences"),
    [
        (third_street("9d 2c"), ["Third street: seat 2 is to act.", "bring it in for 3; bet 10.", "bring-in.lowest: "]),
        (play(third_street("2c 9d"), "p1 pb"), ["Choices: fold; call for 3; complete to 10."]),
        (play(third_street("2c 9d"), "p1 cbr 10"), ["raise to 20"]),
        (checked_to(Street.FOURTH, boards=["Ac 2c", "9d 3d"], stacks={1: 9}), ["check; go all-in to 5."]),
        (play(third_street("2c 9d", stacks={1: 3}), "p1 pb"), ["No rulebook settles this"]),
        (before_seventh(2), ["Seventh street: deal to Seat 1, Seat 2.", "Pot: 8, for Seat 1, Seat 2."]),
        (before_seventh(8), ["turn one community card"]),
        (checked_down(HANDS), ["order: Seat 2, Seat 3, Seat 1.", "seat 1 takes 12 (three aces).", "508; 496; 496."]),
        (checked_down(HANDS, game=RAZZ), ["seat 2 takes 12 (10-8-6-4-3)."]),
        (checked_down(HANDS, house="tda", stacks={1: 2}), ["turned up at once", "Side pot: seat 3 takes 4"]),
        (checked_down([HANDS[0], "?? ?? Kc Kd 8h 6s ??"]), ["a card that the record does not show"]),
        (play(third_street("2c 9d", stacks={1: None}), "p1 pb, p2 f"), ["The hand is over.", "unknown; 499."]),
    ],
)
def test_the_plain_output_says_it_in_words(saved, hand, sentences):
    said = ruling(saved(write_hand(hand)))

    for sentence in sentences:
        assert sentence in said


def test_the_rules_option_applies_only_to_hands_without_their_own(saved):
    file = saved(f"[1]\n{record('p1 pb')}[2]\n{record('p1 pb', _rules=repr('tda'))}")

    lines = ruling(file, "--json", "--rules", saved('first_raise = "add"', "house.toml")).splitlines()

    assert [json.loads(line)["raise_to"] for line in lines] == [[13], [10]]


def test_house_rules_are_a_preset_or_a_file(saved):
    house = house_rules_option(saved('\ufeffbased_on = "wsop-cash"\r\ncap_lifted = "never"\r\n', "house.toml"))

    assert (house.raise_cap, house.cap_lifted) == (4, CapLifted.NEVER)
    assert house_rules_option("tda") == house_rules_option("TDA") == TDA


@pytest.mark.parametrize("name", ["vegas", "", "x" * 5000], ids=["unknown", "empty", "long"])
def test_an_unknown_name_lists_the_presets(name):
    with pytest.raises(CommandError, match=r"neither a preset nor a file.*classic, roberts"):
        house_rules_option(name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("raise_cap = 0", "raise_cap cannot be 0"), ("raise_cap: 4", "Expected TOML"), ("# none", "The file is empty")],
)
def test_a_bad_rules_file_is_named_with_the_cause(saved, text, cause):
    with pytest.raises(CommandError, match=f"house.toml: .*{cause}"):
        house_rules_option(saved(text, "house.toml"))


def test_a_wildcard_that_the_shell_left_is_expanded(saved, tmp_path):
    saved(record("p1 pb"), "[night] b.phh")
    saved(record(), "[night] a.phh")
    saved("Not a hand", "notes.txt")

    for pattern in (tmp_path / "*.phh", tmp_path / "[night] ?.phh", tmp_path.parent / f"{tmp_path.name}*" / "*.phh"):
        assert [json.loads(line)["player"] for line in ruling(str(pattern), "--json").splitlines()] == [1, 2]


def test_a_wildcard_that_matches_nothing_is_refused_by_name(tmp_path):
    errors = StringIO()

    with pytest.raises(CommandError, match="refused: 1"):
        call_command("ruling", str(tmp_path / "*.phh"), stderr=errors)

    assert "*.phh: The file cannot be opened" in errors.getvalue()


def test_plain_errors_go_to_standard_error_without_a_headings_control_characters(saved):
    errors = StringIO()

    with pytest.raises(CommandError, match="refused: 1"):
        call_command("ruling", saved(f'["\\u001b[2J"]\n{record("p2 pb")}'), stderr=errors, no_color=True)

    assert "Expected p1 to act" in errors.getvalue()
    assert "\x1b" not in errors.getvalue()


def test_bad_hands_and_files_get_a_line_each_and_exit_status_1_with_no_data_folder(saved, tmp_path):
    files = [
        saved(f"[1]\n{record()}[2]\n{record('p2 pb')}[3]\n{record('p1 pb')}", "three.phhs"),
        str(tmp_path / "missing.phh"),
        str(tmp_path),
        saved(record()),
    ]
    environment = os.environ | {
        "STUD_TUTOR_DATA": str(tmp_path / "data"),
        "DJANGO_SETTINGS_MODULE": "tutor.site.settings",
    }

    run = subprocess.run([sys.executable, MANAGE, "ruling", *files, "--json"], env=environment, capture_output=True)

    lines = [json.loads(line) for line in run.stdout.splitlines()]
    assert [line.get("player") for line in lines] == [1, None, 2, None, None, 1]
    assert lines[1] == {"error": f"{files[0]} [2]: Action 4, 'p2 pb': Out of turn. Expected p1 to act."}
    assert "missing.phh: The file cannot be opened" in lines[3]["error"]
    assert run.returncode == 1
    assert b"Traceback" not in run.stderr
    assert not (tmp_path / "data").exists()
