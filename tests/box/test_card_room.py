"""The box is a room with people in it, and at full speed it prints no more than a real table."""

import re
import textwrap
from pathlib import Path

import polib
import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse

from tests.box.seat import Seat
from tests.box.tables import DEEP, SHOWDOWN, THIRD, deal_of, frames_of, full_table
from tutor.box.card_room import regulars_of
from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.drills.incidents.incident import Incident
from tutor.stud.irregularities import Mishap
from tutor.ui.regulars import REGULARS

LOCALE = Path(__file__).resolve().parents[2] / "tutor/locale"
A_FOLD = f"{THIRD}, p1 pb, p2 cc, p3 f, d dh p1 2d, d dh p2 9h, p2 cc, p1 cbr 10, p2 f"


def drawn(frames):
    return "".join(piece["html"] for frame in frames for piece in frame["arrive"])


def names_at(seat):
    page = seat.client.get(reverse("shift", args=[seat.shift_id])).text
    return re.findall(r'class="first-name"[^>]*>(\w+)<', page)


def test_every_regular_has_a_portrait_and_a_short_name_of_their_own():
    assert all(finders.find(regular.portrait) and len(regular.name) <= 5 for regular in REGULARS)
    assert len({regular.name for regular in REGULARS}) == len({regular.portrait for regular in REGULARS}) >= 8


@pytest.mark.django_db
def test_the_same_people_sit_through_a_shift(client):
    seat = Seat.taken(client, players=8, minutes=10)
    first = names_at(seat)
    seat.finish_the_hand()
    seat.send("next")

    assert seat.dealt.number == 2
    assert names_at(seat) == first
    assert len(set(first)) == 8


def test_another_shift_has_other_people_but_a_hand_dealt_again_has_the_same():
    first = Shift(pk=1)
    twice_again = Shift(pk=3, repeat_of=Shift(pk=2, repeat_of=first))

    assert regulars_of(twice_again) == regulars_of(first) != regulars_of(Shift(pk=3))


def test_a_players_words_stand_at_their_seat_and_the_caption_names_them():
    regulars = regulars_of(Shift(pk=1))
    spoken = [frame for frame in frames_of(full_table(8, 0), Level.AUDITION) if frame["who"] == "player"]

    assert spoken
    for frame in spoken:
        [seat] = [int(id.removeprefix("says-")) for id in frame["lying"] if id.startswith("says-")]
        assert frame["caption"] == f"{regulars[seat].name}, seat {seat}: {frame['spoken']}"


def test_in_every_language_a_players_words_fit_their_bubble():
    entries = [entry for path in LOCALE.glob("*/LC_MESSAGES/django.po") for entry in polib.pofile(path)]
    lines = [text for one in entries if one.msgctxt == "a player says" for text in (one.msgid, one.msgstr)]
    said = [line.format(amount="€12.50", name="Full house") for line in lines]

    assert len(said) > 80
    assert [line for line in said if len(textwrap.wrap(line, 11, break_long_words=False)) > 2] == []


def test_at_full_speed_a_folded_seat_is_empty_and_a_check_leaves_no_note():
    deal = deal_of(A_FOLD, DEEP)
    helped, full_speed = drawn(frames_of(deal, Level.SOLO)), drawn(frames_of(deal, Level.AUDITION))

    assert "Folded on 3rd" in helped
    assert "words said" in helped
    assert "Folded" not in full_speed
    assert "words said" not in full_speed
    assert re.search(r'class="words unseen"[^>]*>No cards<', full_speed)


def test_at_full_speed_nothing_says_who_plays_for_a_side_pot():
    deal = deal_of(SHOWDOWN, [40, 200, 200])

    assert '<span class="caption">2 3</span>' in drawn(frames_of(deal, Level.SOLO))
    assert '<span class="caption">' not in drawn(frames_of(deal, Level.AUDITION))


@pytest.mark.parametrize(("level", "is_unprinted"), [(Level.SOLO, False), (Level.AUDITION, True)])
def test_at_full_speed_only_a_screen_reader_is_told_what_the_felt_shows(level, is_unprinted):
    frames = frames_of(deal_of(SHOWDOWN, DEEP, {17: Incident(Mishap.STRING_RAISE, 3)}), level)
    [going_back] = [frame for frame in frames if "goes back for" in frame["caption"]]

    assert going_back["isUnprinted"] is is_unprinted
    assert not any(frame["isUnprinted"] for frame in frames if frame["spoken"])
