import re
from collections import Counter
from decimal import Decimal
from random import Random

import pytest
from django.utils.html import escape

from tests.courses.practicals.factories import PracticalTestFactory
from tests.courses.practicals.phone import begin, tap, url, verdicts
from tests.factories import EnrolmentFactory
from tutor.courses.practicals.script import ScriptedHand
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.words.cards import card_signs
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import PRESETS
from tutor.stud.stakes import SPREADS, STAKES


def seeded_script(seed):
    rng = Random(seed)
    syllabus = Syllabus(rng.choice(list(PRESETS.values())), topics=tuple(TOPICS))
    stakes = rng.choice([*STAKES.values(), *SPREADS.values()])
    dealt = ScriptedHand.dealt(
        rng, syllabus, list(GAMES.values())[seed % 3], stakes.raked() if seed % 2 else stakes, 2 + seed % 7
    )
    return ScriptedHand.read(dealt.stored())


@pytest.mark.parametrize("seed", range(14))
def test_the_script_follows_the_stacked_deck_and_pays_what_the_engine_does(seed):
    script = seeded_script(seed)
    acts, hand = [act for step in script.steps for act in step.acts], script.hand
    stacked = [
        f"{one.goes_to}: {card_signs([one.card])}" for one in script.setting_up["stacked"] if one.side == "Face up"
    ]
    pushed = Counter()
    for act in acts:
        for seat, amount in re.findall(r"Seat (\d): ([\d.\u202f]+)", act.does.partition("→")[2]):
            pushed[int(seat)] += Decimal(amount.replace("\u202f", ""))
    won = {player.seat: hand.ruling.stacks[player.seat - 1] - player.stack for player in hand.players}

    assert [upcard for act in acts for upcard in act.upcards] == stacked
    assert pushed == {seat: hand.setup.stakes.money(chips) for seat, chips in won.items() if chips}
    assert len(hand.live) > 1
    assert [act.name for act in acts] == script.acts == list(dict.fromkeys(script.acts))


@pytest.mark.parametrize(("seed", "hands"), [(None, 2), (7, 1)])
def test_each_trainee_gets_a_new_hand_unless_the_school_wants_the_same(teacher, school_class, seed, hands):
    test = PracticalTestFactory(school_class=school_class, players=3, hand_seed=seed)
    tries = [begin(teacher, test, EnrolmentFactory(school_class=school_class).user) for _ in range(2)]

    assert len({one.script["phh"] for one in tries}) == hands


def test_a_try_keeps_its_hand_when_the_class_changes_its_game_and_its_faults_reach_the_result(
    teacher, school_class, trainee
):
    result = begin(teacher, PracticalTestFactory(school_class=school_class, players=3), trainee)
    push = ScriptedHand.read(result.script).steps[-1].acts[-1]
    school_class.stored_syllabus = Syllabus(games=(RAZZ,)).stored()
    school_class.save()

    assert "Seven-Card Stud" in teacher.get(url("practical-sheet", result)).text
    tap(teacher, result, verdicts() | {f"act-{push.name}": "fault", "finish": "yes"})
    assert "→" in push.does and escape(push.does) in teacher.get(result.address).text
