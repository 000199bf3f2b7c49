import codecs
import json
from decimal import Decimal

import pytest

from tests.stud.records import DEAL, record
from tutor.stud.errors import IllegalError, MalformedError
from tutor.stud.house import TDA, WSOP_CASH, CapLifted
from tutor.stud.phh import MAX_ACTIONS, MAX_FILE_BYTES, read_document, read_file, read_hand, split_records
from tutor.stud.pots import Pot
from tutor.stud.report import exact_json, ruling_fields


def printed(text):
    return exact_json(ruling_fields(read_hand(text)))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode() + b"\x1a",
        lambda text: text.replace(" ", "\xa0").encode(),
    ],
    ids=["byte-order mark", "CRLF", "CR", "UTF-16", "Ctrl-Z", "no-break spaces"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    text = record("p1 pb", event='"Rīga"')

    assert read_document(saved(text)) == read_document(text)


def test_comments_and_unknown_fields_are_ignored():
    commented = record("# the low card", "p1 pb # reluctantly", "", table="7", _notes="{ a = 1 }")

    assert read_hand(commented) == read_hand(record("p1 pb"))


def test_a_records_own_rules_come_before_the_readers():
    assert read_hand(record(), TDA).setup.house == TDA
    assert read_hand(record(_rules='"wsop-cash"'), TDA).setup.house == WSOP_CASH
    changed = read_hand(record(_rules='{ based_on = "wsop-cash", cap_lifted = "never" }')).setup.house
    assert (changed.raise_cap, changed.cap_lifted) == (4, CapLifted.NEVER)


@pytest.mark.parametrize(
    ("fields", "chip"),
    [({}, "1"), ({"bring_in": "3.0"}, "1"), ({"bring_in": "2.5"}, "0.01"), ({"_chip": "0.25"}, "0.25")],
)
def test_the_smallest_chip(fields, chip):
    assert read_hand(record(**fields)).setup.stakes.chip == Decimal(chip)


def test_amounts_stay_exact_where_a_float_would_not():
    text = record("p1 pb", "p2 f", "p3 f", antes="[0.1, 0.1, 0.1]", starting_stacks="[999999999999999.01, 0.3, 200]")

    assert '"stacks": [999999999999999.21, 0.2, 199.9]' in printed(text)


def test_an_unknown_stack_never_runs_out_and_is_printed_as_null():
    text = record("p1 cbr 10", "p2 f", "p3 f", starting_stacks="[inf, inf, 200]")

    assert '"stacks": [null, null, 199]' in printed(text)


def test_a_short_ante_makes_a_side_pot_whatever_the_record_says():
    text = record(actions="[]", antes="[2, 2, 2]", starting_stacks="[1, 9, 9]", ante_trimming_status="false")

    assert [pot.amount for pot in read_hand(text).ruling.pots] == [3, 2]


def test_antes_may_differ_without_making_a_side_pot():
    assert read_hand(record(actions="[]", antes="[0, 0, 5]")).ruling.pots == (Pot(5, (1, 2, 3)),)


def test_a_file_of_several_hands_keeps_their_order():
    records = split_records(read_document(f"[2]\n{record()}[10]\n{record()}[1]\n{record()}"))

    assert [label for label, _ in records] == ["2", "10", "1"]


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (["p2 pb"], "Action 4, 'p2 pb': Out of turn. Expected p1 to act."),
        (["p1 pb", "p2 cbr 13"], "Action 5, 'p2 cbr 13': p2 cannot bet or raise to 13. Expected 10."),
        (["p1 pb", "p2 pb"], "No bring-in is due"),
        (["p4 pb"], "There is no p4. Expected p1 to p3."),
        (["p0 sm"], "There is no p0"),
        (["d dh p9 2d"], "There is no p9"),
        (["d dh p1 2d"], "Expected p1 to act"),
        (["d db 2d"], "No community card is due"),
        (["p1 pb", "p2 cc", "p3 f", "d dh p1 Kh"], "Action 7, 'd dh p1 Kh': Kh appears twice"),
        (["p1 pb", "p2 cc", "p3 f", "d dh p1 Qh"], "Qh appears twice"),
        (["p1 pb", "p2 cc", "p3 f", "d dh p3 2d"], "p3 is not due a card"),
        (["p1 pb", "p2 cc", "p3 f", "d dh p1 2d3d"], "expected 1, but found 2"),
        (["p1 pb", "p2 cc", "p3 f", "p1 cc"], "Expected a deal to p1 for street 4"),
        (["p1 pb", "p2 f", "p3 f", "p1 cc"], "The hand is over"),
        (["p1 pb", "p2 f", "p3 f", "p2 sm -"], "p2 is out of the hand"),
    ],
)
def test_an_illegal_action_is_named_with_what_was_expected(moves, message):
    with pytest.raises(IllegalError) as refusal:
        read_hand(record(*moves))

    assert message in str(refusal.value)


def test_a_card_may_not_repeat_within_one_deal():
    with pytest.raises(IllegalError, match="As appears twice"):
        read_hand(record(actions='["d dh p1 As2cAs"]'))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (record(variant='"NT"'), "Field variant: Expected F7S, F7S/8 or FR, but found 'NT'."),
        (record(variant="[]"), "Field variant"),
        (record(bring_in=None), "The field bring_in is missing"),
        (record(actions=None), "The field actions is missing"),
        (record(bring_in='"3"'), "Field bring_in: Expected a number"),
        (record(bring_in="true"), "Field bring_in: Expected a number"),
        (record(bring_in="0"), "Field bring_in: Expected an amount above 0"),
        (record(bring_in="10"), "bring_in < small_bet < big_bet"),
        (record(big_bet="10"), "bring_in < small_bet < big_bet"),
        (record(big_bet="inf"), "Field big_bet: Expected an amount from 0 to 10^15"),
        (record(big_bet="nan"), "Field big_bet"),
        (record(big_bet="1_000_000_000_000_001"), "Field big_bet"),
        (record(big_bet="1e999999999"), "Field big_bet"),
        (record(big_bet="1e9999999999999999999999"), "A number is too long"),
        (record(big_bet="9" * 5000), "A number is too long"),
        (record(big_bet="0x" + "f" * 4000), "Field big_bet"),
        (record(bring_in="1e-999999999"), "at most 8 decimal places"),
        (record(bring_in="2.505"), "Field bring_in: Expected a multiple of the smallest chip, 0.01"),
        (record(_chip="2"), "Field antes: Expected a multiple of the smallest chip, 2"),
        (record(_chip="0"), "Field _chip"),
        (record(antes="[1, -1, 1]"), "Field antes"),
        (record(antes="[1, true, 1]"), "Field antes: Expected a number"),
        (record(antes="[1, 1]"), "one for each of the 3 starting_stacks"),
        (record(antes="1"), "Field antes: Expected a list"),
        (record(starting_stacks="[200, -inf, 200]"), "Field starting_stacks"),
        (record(starting_stacks="[200, 0, 200]"), "Field starting_stacks"),
        (record(starting_stacks=str([200] * 9)), "2 to 8 players, but found 9"),
        (record(_rules='"vegas"'), "Field _rules: 'vegas' is not a preset"),
        (record(_rules="{ raise_cap = 11 }"), "raise_cap cannot be 11"),
        (record(_rules="{ raise_cap = true }"), "raise_cap cannot be"),
        (record(_rules="{ all_in_face_up = 1 }"), "all_in_face_up cannot be 1"),
        (record(_rules="{ cap = 3 }"), "'cap' is not a house rule"),
        (record(actions="[7]"), "Action 1, 7: Expected text in quotes"),
        (record("p1 sd"), "Action 4, 'p1 sd': This is not a stud action"),
        (record("seat1 pb"), "Expected a player such as p1"),
        (record("p1 cbr ten"), "Expected an amount such as"),
        (record("p1 cbr -10"), "Expected an amount such as"),
        (record("p1 cbr 10.5"), "multiple of the smallest chip"),
        (record("p1 cbr 1e99"), "from 0 to 10^15"),
        (record(actions='["d dh p1 As10h2c"]'), "'10' is not a card"),
        (record() + "bring_in = 3\n", "repeated on line 8"),
        (f"[1]\n{record()}[1]\n{record()}", "repeated on line 9"),
        (record(variant='"F7S'), "Line 1 ends too soon"),
        (record(variant="“F7S”"), "found '“F7S”' on line 1, at column 11"),
        ("actions = [", "The text ends too soon"),
        ("", "The file is empty"),
        ("1 = 2", "Expected a hand's fields"),
        (f"[1]\n{record()}[2]\n{record()}", "Expected one hand, but found 2"),
        ("actions = " + "[" * 100_000, "nested too deeply"),
        ("actions = " + "{ a = " * 100_000, "nested too deeply"),
        (record() + "a." * 100_000 + "a = 1", "nested too deeply"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_malformed_record_is_refused_with_its_place(text, message):
    with pytest.raises(MalformedError) as refusal:
        read_hand(text)

    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "history",
    [
        "PokerStars Hand #1: 7 Card Stud Limit ($1/$2)\nSeat 1: Ann ($40 in chips)",
        "***** Hand History for Game 9 *****\nSeat 1: Ann (40 €)".encode("cp1252"),
        "Game #7: Razz\nAnn antes 1".encode("utf-16"),
        '{"ohh": {"game_type": "Stud",\n"actions": []}}',
        '[\n  {"variant": "F7S"}\n]',
        '<?xml version="1.0"?><session/>',
    ],
)
def test_a_poker_sites_history_is_told_that_it_is_not_phh(history):
    with pytest.raises(MalformedError, match="This is not PHH") as refusal:
        read_document(history)

    assert "TOML" not in str(refusal.value)


def test_a_message_never_repeats_long_input_or_control_characters():
    with pytest.raises(MalformedError) as refusal:
        read_hand(record("\x1b[2J" + "x" * 10_000))

    assert len(str(refusal.value)) < 300
    assert "\x1b" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_a_hand_is_read_in_the_encoding_that_it_was_saved_in(encoding):
    event = "Rīgas čempionāts, Jānis Bērziņš"

    assert read_document(record(event=f'"{event}"').encode(encoding))["event"] == event


def test_text_in_an_old_code_page_is_refused_by_its_line():
    with pytest.raises(MalformedError, match="Line 8 is not readable text"):
        read_document(record(event='"Rīga"').encode("cp1257"))


def test_the_limit_on_actions():
    def with_actions(count):
        return record(actions=json.dumps(DEAL + ["# a note"] * (count - len(DEAL))))

    assert read_hand(with_actions(MAX_ACTIONS)).ruling.seat == 1
    with pytest.raises(MalformedError, match="at most 5000 actions"):
        read_hand(with_actions(MAX_ACTIONS + 1))


def test_the_limit_on_a_files_size(tmp_path):
    path = tmp_path / "huge.phhs"
    with path.open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)

    with pytest.raises(MalformedError, match="at most 64 MB"):
        read_file(path)
