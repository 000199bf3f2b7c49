"""What the browser is sent: the frames up to the dealer's next duty, and never what that duty is."""

from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.box.figures import errors_in
from tutor.box.frames import FrameRecorder
from tutor.box.messages import Message, Outcome, Signal
from tutor.box.models import DealtHand
from tutor.box.offers import hand_names_on_offer, remedies_on_offer
from tutor.box.own_mistakes.causes import is_a_burn_already_made
from tutor.box.own_mistakes.felt import cards_out_of_the_stub
from tutor.box.play import Position
from tutor.box.spoken_calls import Transcript
from tutor.box.verdicts import JudgedAct
from tutor.box.voices import Voice, bet_called
from tutor.drills.acts.drill import as_answer
from tutor.drills.acts.explanations import stub_counted
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.question import Situation
from tutor.drills.words.games import game_name
from tutor.drills.words.gestures import gesture_text
from tutor.drills.words.routine import DUTIES
from tutor.stud.cards_due import is_between_sixth_and_seventh
from tutor.stud.routine import Duty
from tutor.stud.rulings import Done
from tutor.stud.stakes import RAKE_AMOUNTS
from tutor.ui.scene import table_facts
from tutor.ui.stage import answered_stage

Reply = dict[str, Any]


def shows_totals(dealt: DealtHand, user: User) -> bool:
    return dealt.shift.level_settings.totals and dealt.shift.sitting.terms.allows_totals and not user.hides_totals


def whole_table(dealt: DealtHand, user: User, earlier: DealtHand | None = None) -> Reply:
    """The whole table, for a page that may show anything. With `earlier`, it shows the end of that hand."""
    position = dealt.position
    recorder = FrameRecorder(dealt.shift, earlier.position if earlier else None, totals=shows_totals(dealt, user))
    recorder.reminder(position, note=_between_hands(dealt, earlier) if earlier else "")
    with dealt.shift.in_the_calls_language():
        names = hand_names_on_offer(position.hand.setup.game)
    table = _sign(dealt.played_hand.moments[0].situation) | {"names": names}
    return _reply(dealt, recorder, position, is_prompted=dealt.is_prompted) | {"table": table}


def after(dealt: DealtHand, user: User, message: Message, outcome: Outcome) -> Reply:
    recorder, judged = FrameRecorder(dealt.shift, outcome.at, totals=shows_totals(dealt, user)), outcome.judged
    more: Reply = {}
    if judged:
        recorder.act(judged)
        more = _verdict(dealt, judged)
    elif outcome.spoken and isinstance(message.word, Transcript):
        more["heard"] = {"text": message.word.text, "reception": outcome.spoken.reception}
        for act in outcome.acts:
            recorder.act(act)
        if not outcome.acts:
            recorder.reminder(outcome.position)
    else:
        _show_no_change(recorder, dealt, message, outcome.at)
    for beat in outcome.by_the_app:
        recorder.demonstration(beat)
    return _reply(dealt, recorder, outcome.position, is_prompted=outcome.is_prompt) | more


def leave_for_the_result(dealt: DealtHand) -> Reply:
    return {"turn": dealt.turn, "frames": [], "leaveFor": reverse("sitting", args=[dealt.shift_id])}


def _verdict(dealt: DealtHand, judged: JudgedAct) -> Reply:
    if judged.is_right or not judged.is_graded or not dealt.shift.level_settings.is_helped:
        return {"isRight": judged.is_right}
    stage = answered_stage(judged.question, as_answer(judged.gesture))
    return {"isRight": False, "explanation": render_to_string("box/explanation.html", {"stage": stage})}


def _show_no_change(recorder: FrameRecorder, dealt: DealtHand, message: Message, position: Position) -> None:
    """After a message that was neither a duty nor an error."""
    word = message.word
    if position.open_mistake or (isinstance(word, Gesture) and position.awaits_a_ruling):
        # The ruling is on what was just seen, so that stays in the caption.
        recorder.reminder(position)
    elif isinstance(word, Gesture):
        recorder.still(position, _ungraded(dealt, position, word))
    elif word is Signal.PLAY_ON:
        recorder.reminder(position, note=_("The table is waiting for you."))


def _reply(dealt: DealtHand, recorder: FrameRecorder, position: Position, *, is_prompted: bool) -> Reply:
    recorder.run(position.run())
    situation, due = position.moment.situation, position.due
    reply: Reply = {"turn": dealt.turn, "frames": recorder.frames}
    if position.awaits_a_ruling and not dealt.shift.level_settings.app_deals:
        reply["remedies"] = [[str(one), gesture_text(situation, one)] for one in remedies_on_offer(position)]
    if is_prompted and due:
        right = position.key(due[0]).gestures[0]
        reply["prompt"] = {
            "gesture": str(right),
            "verb": right.verb,
            "seat": right.seat,
            "text": f"{DUTIES[due[0].duty]} · {gesture_text(situation, right)}",
        }
    return reply | (_ending(dealt) if dealt.is_over else {})


def _sign(situation: Situation) -> Reply:
    """The terms are all that a phone has room for over the table. The facts are shown in a pause."""
    game, limit, ante, bring_in, *_more = facts = table_facts(situation)
    terms = [limit, ante, bring_in]
    if rake := situation.hand.setup.stakes.rake:
        amounts = {name: situation.money(getattr(rake, name)) for name in RAKE_AMOUNTS}
        terms.append(_("Rake {take} in {each}, max {cap}").format(**amounts))
    unbroken = " · ".join(term.replace(" ", "\N{NO-BREAK SPACE}").replace("-", "-\N{WORD JOINER}") for term in terms)
    return {"game": game, "terms": unbroken, "facts": " · ".join(facts), "lettering": f"{game} {limit}"}


def _ending(dealt: DealtHand) -> Reply:
    sitting = dealt.shift.sitting
    if sitting.finished_at:
        return {"leaveFor": leave_for_the_result(dealt)["leaveFor"]}
    errors = errors_in(dealt) if sitting.shows_keys else []
    review = render_to_string("box/hand_review.html", {"dealt": dealt, "errors": errors}) if errors else ""
    return {"isOver": True, "review": review}


def _between_hands(dealt: DealtHand, earlier: DealtHand) -> str:
    before, now = earlier.played_hand.hand, dealt.played_hand.hand
    news = [_("The game is now {game}.").format(game=game_name(now.setup.game))] * (now.setup.game != before.setup.game)
    stacks = before.ruling.stacks or () if isinstance(before.ruling, Done) else ()
    news += [_("Seat {seat} buys in again.").format(seat=seat) for seat, stack in enumerate(stacks, 1) if stack == 0]
    if dealt.shift.least_minutes and dealt.number <= dealt.shift.least_hands:
        news.append(_("Hand {number} of at least {least}.").format(number=dealt.number, least=dealt.shift.least_hands))
    return " ".join(news)


def _ungraded(dealt: DealtHand, position: Position, gesture: Gesture) -> Voice:
    """Something true or harmless, which changes nothing."""
    if gesture.verb is Verb.BET and gesture.numbers:
        with dealt.shift.in_the_calls_language():
            return bet_called(position, gesture.amount)
    if gesture.verb is Verb.COUNT:
        if not is_between_sixth_and_seventh(position.hand):
            return Voice("nobody", _("No need to count the stub now."))
        return Voice("nobody", stub_counted(position.moment, cards_out_of_the_stub(position)))
    if is_a_burn_already_made(position, gesture):
        return Voice("nobody", _("This street has had its burn."))
    if gesture.verb is Verb.ACTION and any(step.duty is Duty.CALL_THE_LEAD for step in position.due):
        return Voice("nobody", _("Say why: is that seat low, or high?"))
    return Voice("nobody", gesture_text(position.moment.situation, gesture))
