"""Whatever the input, reading gives a hand with a printable ruling, or a StudError with a printable message."""

import json
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.stud.random_play import played_out, random_table
from tests.stud.records import record
from tutor.stud.cards import DECK
from tutor.stud.errors import StudError
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS, SWITCHES
from tutor.stud.phh import read_action, read_document, read_hand, read_record, split_records, write_hand
from tutor.stud.replay import follow
from tutor.stud.report import exact_json, ruling_fields

bounded = settings(max_examples=150, derandomize=True, database=None, deadline=None)

players = st.integers(0, 9).map("p{}".format)
cards = st.lists(st.sampled_from([*map(str, DECK), *["??"] * 50]), min_size=1, max_size=7).map("".join)
actions = st.one_of(
    st.builds("{} {}".format, players, st.sampled_from(["pb", "cc", "f", "sm", "sm -"])),
    st.builds("{} cbr {}".format, players, st.integers(0, 60) | st.decimals()),
    st.builds("{} sm {}".format, players, cards),
    st.builds("d dh {} {}".format, players, cards),
    st.builds("d db {}".format, cards),
    st.text(max_size=12),
)
toml_values = st.recursive(
    st.one_of(
        st.integers().map(str),
        st.floats().map(str),
        st.sampled_from(["true", "1979-05-27", "07:32:00", "0e999999999", "-0.0", '"tda"', '"FR"', '""']),
    ),
    lambda values: (
        st.lists(values, max_size=4).map(lambda items: f"[{', '.join(items)}]")
        | st.builds("{{ {} = {} }}".format, st.sampled_from(["based_on", *SWITCHES]), values)
    ),
    max_leaves=6,
)
FIELDS = ["variant", "antes", "bring_in", "small_bet", "big_bet", "starting_stacks", "actions", "_rules", "_chip"]


def check_printable(hand):
    assert json.loads(exact_json(ruling_fields(hand)))["rules"]


def check_file(data):
    try:
        for _, fields in split_records(read_document(data)):
            check_printable(read_record(fields))
    except StudError as error:
        assert "xpected" in str(error)


@bounded
@given(
    st.integers(0, 10**6),
    st.sampled_from(list(GAMES.values())),
    st.sampled_from(list(PRESETS)),
    st.lists(actions, max_size=25),
)
def test_any_actions_at_any_point_of_a_hand(seed, game, preset, texts):
    random = Random(seed)
    hand, _, _ = random.choice(list(played_out(random_table(random, game, PRESETS[preset]), random).steps()))

    for text in texts:
        with suppress(StudError):
            action = read_action(text, hand.setup.stakes)
            hand = follow(hand, action) if action else hand
        check_printable(hand)

    assert read_hand(write_hand(hand)) == hand


@bounded
@given(st.dictionaries(st.sampled_from(FIELDS), st.none() | toml_values, max_size=2))
def test_any_value_in_any_field(fields):
    check_file(record("p1 pb", "p2 cbr 10", **fields))


@bounded
@given(st.integers(0, 220), st.integers(0, 5), st.binary(max_size=6))
def test_any_damage_to_a_file(at, lost, added):
    data = ("[1]\n" + record("p1 pb", "p2 cbr 10")).encode()

    check_file(data[:at] + added + data[at + lost :])
