import pytest

from tests.stud.dealer import checked_to, play
from tutor.stud.games import Street
from tutor.stud.house import CLASSIC, PRESETS, ROBERTS, TDA, read_house_rules
from tutor.stud.replay import under

SETTINGS = """
raise_cap             3                 3                 4                       4            4
cap_lifted            two-players-left  two-players-left  street-starts-heads-up  never        never
open_pair             pair-holder       anyone            anyone                  nobody       nobody
board_tie             position          position          position                suit         suit-in-stud-high
odd_chip              all-cards         all-cards         best-five               best-five    best-five
short_stub            deal-on           deal-on           count-first             count-first  count-first
community_card_leads  True              True              False                   False        False
first_raise           complete          complete          complete                complete     complete
shows_first           last-aggressor    last-aggressor    last-aggressor          last-aggressor  last-aggressor
all_in_face_up        False             False             False                   True         True
irregularities        roberts           roberts           wsop-cash               tda          wsop-tournament
"""


@pytest.mark.parametrize("row", [line.split() for line in SETTINGS.strip().splitlines()], ids=lambda row: row[0])
def test_the_presets(row):
    switch, *settings = row
    names = ["classic", "roberts", "wsop-cash", "tda", "wsop-tournament"]

    assert [str(getattr(PRESETS[name], switch)) for name in names] == settings


def test_every_change_to_a_preset_survives_being_written_and_read():
    for preset in PRESETS.values():
        for _, house in preset.one_switch_away():
            assert read_house_rules(house.written()) == house


def test_another_house_may_judge_the_same_moment_differently():
    hand = play(checked_to(Street.FOURTH, boards=["8c 8d", "2c Kd"]), "p1 cc")

    assert under(hand, CLASSIC).ruling.raise_to == (10,)
    assert under(hand, ROBERTS).ruling.raise_to == (10, 20)


def test_a_moment_may_be_impossible_in_another_house():
    assert under(play(checked_to(Street.FOURTH, boards=["8c 8d", "2c Kd"]), "p1 cbr 20"), TDA) is None
