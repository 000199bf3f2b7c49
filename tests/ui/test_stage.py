import re
from random import Random
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup
from django.http import QueryDict
from django.template import Context, Template
from django.utils import translation

from tests.driving.forms import form_for
from tests.stud.sweeps import some_then_all
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.question import Shape
from tutor.drills.room import Room
from tutor.drills.typed import UnclearError
from tutor.drills.words.cards import card_name
from tutor.stud.cards import seen
from tutor.stud.games import GAMES
from tutor.stud.rules import Rule
from tutor.ui.answer_forms import read_answer
from tutor.ui.stage import answered_stage, open_stage
from tutor.ui.text import question_lines


def questions(drill, count=8):
    rng = Random(drill)
    return [deal_question(rng, Room(game), drill) for game in GAMES.values() for _ in range(count)]


def drawn(stage, medium="screen"):
    template = Template("{% stage stage medium=medium %}{% endstage %}")
    return template.render(Context({"stage": stage, "medium": medium}))


def read(question, form):
    return read_answer(question, QueryDict(urlencode(form, doseq=True)))


@pytest.mark.parametrize("drill", some_then_all(DRILLS, every=3))
def test_the_key_and_every_trap_can_be_entered_on_the_page(drill):
    for question in questions(drill):
        html = drawn(open_stage(question))
        for answer in (*question.keys, *(question.key | wrong for wrong in question.traps.values())):
            form = form_for(question, answer)
            assert read(question, form) == answer
            assert all(f'name="{name}"' in html for name in form)


@pytest.mark.parametrize("drill", some_then_all(DRILLS, every=3))
def test_an_open_question_shows_no_downcard_that_the_dealer_could_not_see_and_no_marks(drill):
    for question in questions(drill):
        html = drawn(open_stage(question))
        holes = {card for player in question.hand.players for card in seen(player.cards[:2] + player.cards[6:])}
        hidden = holes - set(DRILLS[drill].view(question.situation).revealed)
        assert not [card for card in hidden if card_name(card) in html]
        assert "marked" not in html
        assert "pointed" not in html


@pytest.mark.parametrize("drill", DRILLS)
def test_an_empty_form_is_asked_again(drill):
    for question in questions(drill, 3):
        with pytest.raises(UnclearError):
            read(question, {})


@pytest.mark.parametrize("language", ["en", "lv"])
def test_the_message_about_a_missing_part_names_it_with_one_stop(language):
    for question in (*questions("legal-bets", 1), *questions("short-stub", 1)):
        for missing in question.fields:
            form = form_for(question, question.key) | {missing.name: []}
            with translation.override(language), pytest.raises(UnclearError) as raised:
                read(question, form)
            assert re.search(r"[^.?][.?] \w", str(raised.value))
            assert not re.search(r"[.?]\.", str(raised.value))


def test_feedback_marks_the_deciding_card_and_gives_reason_rule_source_and_call():
    question = questions("bring-in")[0]
    feedback = (stage := answered_stage(question, question.key)).feedback

    html = drawn(stage)

    assert f"{card_name(feedback.explanation.cards[0])}, a deciding card" in html
    assert all(part in html for part in ("Right.", feedback.explanation.says, f"/rules/{question.rule}/", "Source:"))


def before_unfolding(stage):
    panel = BeautifulSoup(drawn(stage), "html.parser").select_one(".panel")
    for folded in panel.select("details:not([open]) > :not(summary)"):
        folded.extract()
    return panel


def test_feedback_is_verdict_reason_and_call_with_the_rule_folded_away():
    question = questions("bring-in", 1)[0]
    feedback = (stage := answered_stage(question, question.key)).feedback

    panel = before_unfolding(stage)

    parts = ("Right.", feedback.reasons[0], feedback.explanation.says, "More detail")
    places = [panel.text.index(part) for part in parts]
    assert places == sorted(places)
    assert "Source:" not in panel.text
    cited = BeautifulSoup(drawn(stage), "html.parser").select_one(f".more a[href='/rules/{question.rule}/']")
    assert cited.text == feedback.rule.title


@pytest.mark.parametrize("drill", some_then_all(DRILLS, every=2))
def test_no_shortcut_is_a_digit_that_differs_from_the_number_on_its_answer(drill):
    for question in questions(drill, 2):
        controls = BeautifulSoup(drawn(open_stage(question)), "html.parser").select("[data-key]")
        keys = [control["data-key"] for control in controls]
        assert len(set(keys)) == len(keys)
        for badge in (badge for control in controls if (badge := control.parent.select_one(".option kbd"))):
            numbers = re.findall(r"[0-9]+", " ".join(part.text for part in badge.find_next_siblings()))
            assert not (badge.text.isdigit() and numbers)


def test_every_box_to_type_in_has_a_label_that_shows():
    for drill in ("count-chips", "short-stub", "rake"):
        page = BeautifulSoup(drawn(open_stage(questions(drill, 1)[0])), "html.parser")
        assert page.select_one(".typed > span:not(.unseen)").text.strip()


def test_a_table_that_is_on_the_page_is_drawn_again_only_if_something_on_it_moves():
    bring_in, payout = questions("bring-in", 1)[0], questions("payout", 1)[0]

    marked, pushed = (drawn(answered_stage(one, one.key, is_drawn=True)) for one in (bring_in, payout))

    assert "felt" not in marked
    assert f'data-seat="{bring_in.key["player"]}" data-highlight="pointed"' in marked
    assert "felt" in pushed


def test_the_losing_hands_are_folded_away_only_where_there_are_several_shares():
    one, several = (
        answered_stage(deal_question(Random(1), Room(), "payout", rule))
        for rule in (Rule.SHOWDOWN_CARDS_SPEAK, Rule.POT_SIDE)
    )

    assert "loses" in before_unfolding(one).text
    assert "loses" not in before_unfolding(several).text
    assert "loses" in drawn(several)


def test_amounts_and_none_together_are_asked_again():
    question = questions("legal-bets")[0]
    form = form_for(question, question.key) | {"raise_to": [str(question.fields[1].options[0]), "none"]}

    with pytest.raises(UnclearError, match="not both"):
        read(question, form)


def test_a_pot_with_no_players_is_asked_again():
    question = questions("pots")[0]
    assert question.fields[0].shape is Shape.POTS

    with pytest.raises(UnclearError, match="needs an amount and its players"):
        read(question, form_for(question, question.key) | {"pots-1-seats": []})


def test_an_order_and_all_at_once_together_are_asked_again_with_both_kept():
    question = questions("showdown-order")[0]
    name, _shape, seats = question.fields[0]
    form = QueryDict(urlencode({name: [" ".join(map(str, seats)), "none"]}, doseq=True))

    with pytest.raises(UnclearError, match="not both"):
        read_answer(question, form)

    html = drawn(open_stage(question, form))
    assert f'value="{form.getlist(name)[0]}"' in html
    assert (html.count('aria-pressed="true"'), html.count("checked")) == (len(seats), 1)


def test_ticked_seats_stay_ticked_when_a_form_is_asked_again():
    question = next(one for one in questions("procedure", 30) if one.fields[0].shape is Shape.SEATS)
    name, _shape, (seat, *_others) = question.fields[0]

    html = drawn(open_stage(question, QueryDict(f"{name}={seat}")))

    assert re.findall(r'value="(.)"[^>]*checked', html) == [str(seat)]


@pytest.mark.parametrize("drill", some_then_all(DRILLS, every=5))
def test_every_field_has_somewhere_to_be_answered_on_paper(drill):
    for question in questions(drill):
        is_by_seat = question.fields[0].shape in (Shape.SEAT, Shape.SEATS)
        text = "\n".join(question_lines(question))

        assert ("answer-line" in drawn(open_stage(question), "paper")) == is_by_seat
        assert "answer-line" not in drawn(open_stage(question))
        assert text.count("________") >= sum(one.shape not in (Shape.CHOICE, Shape.CHOICES) for one in question.fields)
