import re

import pytest
from django.urls import reverse

from tests.practice.history import answered, finish_the_course, master
from tests.steps import answer_next, start, words
from tutor.drills.catalogue import DRILLS
from tutor.drills.syllabus import CORE_TOPICS, Syllabus
from tutor.mastery.record import Record
from tutor.practice.drill_pictures import PICTURES
from tutor.practice.drill_tiles import drill_tiles
from tutor.sittings.models import record_of
from tutor.stud.games import GAMES


def tile_of(user, slug):
    return next(tile for tile in drill_tiles(record_of(user), Syllabus()) if tile.drill.slug == slug)


def test_a_stranger_is_offered_every_drill_with_its_picture(client, db):
    page = client.get(reverse("practise"))

    assert set(re.findall(r'name="drill" value="([^"]+)"', page.text)) == set(DRILLS) == set(PICTURES)
    assert "this opens your next lesson" in words(page)
    assert "Real hands" not in words(page)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_nobody_begins_with_any_mastery(game):
    tiles = list(drill_tiles(Record(), Syllabus(games=(game,))))

    assert {(tile.steps > 0, tile.steps_taken, tile.is_mastered) for tile in tiles} == {(True, 0, False)}


def test_a_drill_that_the_syllabus_leaves_out_is_set_apart():
    def set_apart(*more_topics):
        tiles = drill_tiles(Record(), Syllabus(topics=(*CORE_TOPICS, *more_topics)))
        return {tile.drill.slug for tile in tiles if not tile.is_on_the_syllabus}

    assert set_apart() - set_apart("rake") == {"rake"}
    assert "bring-in" not in set_apart()


def test_the_first_right_answer_moves_the_bar(client_for, trainee):
    client = client_for(trainee)
    answer_next(client, start(client, drill="bring-in"))

    assert tile_of(trainee, "bring-in").steps_taken >= 1
    assert tile_of(trainee, "short-stub").steps_taken == 0


def test_the_bar_is_full_only_once_every_rule_of_the_drill_is_mastered(client_for, trainee):
    *most, last = DRILLS["bring-in"].ways_to_deal(Syllabus().room())
    master(trainee, most)
    nearly = tile_of(trainee, "bring-in")
    master(trainee, [last])
    full = tile_of(trainee, "bring-in")

    assert (nearly.is_mastered, nearly.steps_taken < nearly.steps) == (False, True)
    assert (full.is_mastered, full.steps_taken) == (True, full.steps)
    assert "Mastered" in words(client_for(trainee).get(reverse("practise")))


def test_the_five_minutes_say_what_is_in_them(client_for, trainee):
    client = client_for(trainee)
    finish_the_course(trainee)
    assert "Nothing is due" in words(client.get(reverse("practise")))

    first, second, third = [rule for rule in Syllabus().rules if rule.startswith("bet.")][:3]
    answered(trainee, [first], right=False)
    answered(trainee, [second, third], days_ago=(60,))

    assert "1 mistake 2 reviews" in words(client.get(reverse("practise")))
