"""Real hands, and the model-labelled situations, from the material beside the repository."""

import pytest

from tests.shared import SHARED, needs_shared
from tutor.stud.phh import read_file, read_hand, read_record, split_records, write_hand
from tutor.stud.report import ruling_fields

pytestmark = needs_shared


def each_record(pattern):
    records = [(path, record) for path in sorted(SHARED.glob(pattern)) for record in split_records(read_file(path))]
    return pytest.mark.parametrize(
        "fields", [pytest.param(fields, id=f"{path.stem}{label}") for path, (label, fields) in records]
    )


@each_record("cases/*.phhs")
def test_a_situation_gets_the_expected_ruling(fields):
    ruling = ruling_fields(read_record(fields))

    assert {name: ruling[name] for name in fields["_expect"]} == fields["_expect"], fields["_why"]
    assert not ruling["unsettled"]


@each_record("hands/wsop/*.phh")
def test_a_world_series_hand_ends_with_the_recorded_stacks(fields):
    hand = read_record(fields)
    ruling = ruling_fields(hand)

    assert (ruling["next"], ruling["stacks"]) == ("done", fields["finishing_stacks"])
    assert read_hand(write_hand(hand)) == hand


@each_record("hands/online.phhs")
def test_an_online_hand_pays_those_whom_the_room_paid(fields):
    hand = read_record(fields)
    ruling = ruling_fields(hand)
    paid = {seat for award in hand.ruling.awards for share in award.shares for seat in share.seats}

    assert (ruling["next"], paid) == ("done", set(fields["_winners"]))
    if "finishing_stacks" in fields:
        assert ruling["stacks"] == fields["finishing_stacks"]
    assert read_hand(write_hand(hand)) == hand
