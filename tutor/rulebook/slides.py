"""Draws a lesson's slide: its words, its chart, and the hand moving on from the stop before."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.drills.catalogue import DRILLS
from tutor.drills.drill import View
from tutor.drills.question import Situation
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.charts import CHARTS, Rows
from tutor.rulebook.emphasis import with_emphasis
from tutor.rulebook.lessons.lesson import Lesson, Slide, Stop
from tutor.rulebook.lessons.shown_hand import hand_at_each_stop
from tutor.rulebook.lessons.step_questions import limits_for
from tutor.stud.actions import BringIn, Move
from tutor.stud.cards import seen
from tutor.stud.hand import Hand
from tutor.ui.motion import Play, scenes_played
from tutor.ui.scene import Marks, Scene, scene_of


@dataclass
class DrawnSlide:
    text: str
    chart: str
    rows: Rows
    scene: Scene | None = None
    play: Play | None = None


def draw_slide(lesson: Lesson, slide: Slide, table: Syllabus, before: Slide | None = None) -> DrawnSlide:
    here = replace(table, games=(lesson.game_at(table),), stakes=(limits_for(lesson, table)[0],))
    rows = CHARTS[slide.chart](here) if slide.chart else []
    drawn = DrawnSlide(with_emphasis(str(slide.text)), f"rulebook/charts/{slide.chart}.html" if rows else "", rows)
    if slide.stop:
        start = before.stop if before and before.stop else slide.stop
        scenes = list(_scenes(start, slide.stop, replace(table, games=here.games)))
        drawn.scene, drawn.play = scenes[-1], scenes_played(scenes)
    return drawn


def _scenes(start: Stop, end: Stop, table: Syllabus) -> Iterator[Scene]:
    """One at each stop on the way, and one after each player's move between them."""
    hands, stops = hand_at_each_stop(table), list(Stop)
    first = min(stops.index(start), stops.index(end))
    shown = len(hands[stops[first]].actions)
    for stop in stops[first : stops.index(end) + 1]:
        hand = hands[stop]
        for _before, action, after in list(hand.steps())[shown:-1]:
            if isinstance(action, Move):
                yield _scene(after, View(betting=True), Marks(), table)
        shown = len(hand.actions)
        yield _scene(hand, *_how_it_stands(stop, hand), table)


def _how_it_stands(stop: Stop, hand: Hand) -> tuple[View, Marks]:
    if stop in (Stop.SEATED, Stop.ANTES):
        return View(antes_out=True), Marks()
    if stop in (Stop.BROUGHT_IN, Stop.THIRD_CALLED):
        opener = next(action.seat for action in hand.actions if isinstance(action, BringIn))
        return View(betting=True), Marks(cards=seen(hand.player(opener).board))
    if stop not in (Stop.SHOWDOWN, Stop.PUSHED):
        return View(betting=True), Marks()
    paid = DRILLS["payout"].explain(Situation("payout", hand, {}))
    if stop is Stop.SHOWDOWN:
        return View(pots=True), Marks(paid.cards, paid.seats)
    beaten = [player.seat for player in hand.live if player.seat not in paid.seats]
    return View(pots=True, killed=beaten), Marks(paid.cards, paid.seats, pushed=paid.pushed)


def _scene(hand: Hand, view: View, marks: Marks, table: Syllabus) -> Scene:
    """The caption tells the betting, and the stakes are yet to be taught."""
    scene = scene_of(Situation("procedure", hand, {}, table.currency, table.chips), view, marks)
    return replace(scene, facts=[], moves=[])
