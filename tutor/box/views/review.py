"""After a shift: its verdict, each error on the table, and its hands as PHH."""

from dataclasses import replace

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tutor.accounts.access import Request, signed_in
from tutor.box.advice import level_for
from tutor.box.card_room import regulars_of, with_regulars
from tutor.box.figures import SPOILS_A_HAND, acts_of, errors_by_hand, figures_of
from tutor.box.levels import Level
from tutor.box.mistakes import costliest
from tutor.box.models import Shift
from tutor.box.own_mistakes.review import stories_of
from tutor.box.reviewable import review_for_trainee
from tutor.box.summary import summary_of
from tutor.box.views.access import ended_act, reviewable_shift
from tutor.rulebook.lessons import UNITS
from tutor.school.table import table_name
from tutor.school.table_form import TableForm
from tutor.sittings.house_rules import notes_for
from tutor.sittings.result import result_of
from tutor.sittings.review import class_to_dispute_in
from tutor.stud.phh import write_hand
from tutor.ui.pages import as_download, page
from tutor.ui.scene import Scene


def review_page(request: Request, shift: Shift) -> HttpResponse:
    suggested = level_for(request.user)
    is_higher = list(Level).index(suggested) > list(Level).index(Level(shift.level))
    may_move_up = not (shift.is_repeat or shift.unit) and shift.sitting.passed is not False
    result, [figures], hands = result_of(shift.sitting), figures_of([shift]), errors_by_hand(shift)
    worst = costliest(hands)
    picture = worst[1].picture if worst else None
    context = {
        "shift": shift,
        "sitting": shift.sitting,
        "result": result,
        "summary": summary_of(shift.sitting, figures, hands),
        "costliest": worst,
        "picture": _for_the_review(picture, shift) if picture else None,
        "figures": figures,
        "is_clean": figures.acts and not worst and result.passed is not False,
        "table_name": table_name(shift.table),
        "hands": hands,
        "higher": suggested if is_higher and may_move_up else None,
        "unit": UNITS.get(shift.unit),
        "same_table": TableForm(request.user).still_on_offer(shift.sitting.syllabus),
        "rotates": len(shift.table.games) > 1,
        "came_from": reverse("shift", args=[shift.repeat_of_id]) if shift.repeat_of_id else "",
    }
    return page(request, "box/review.html", context)


def _for_the_review(scene: Scene, shift: Shift) -> Scene:
    """Of the print around the table only the game and the limit stay, so that a phone has room for the button."""
    return replace(with_regulars(scene, regulars_of(shift)), facts=scene.facts[:2], moves=[])


@signed_in
def error(request: Request, shift_id: int, number: int) -> HttpResponse:
    shift = reviewable_shift(request, shift_id)
    dealt, attempt = ended_act(shift, number)
    later = acts_of([shift]).filter(SPOILS_A_HAND, number__gt=number)
    following = (later if shift.sitting.finished_at else later.filter(question__hand=dealt.hand_id)).first()
    back = reverse("shift", args=[shift.pk])
    context = {
        "shift": shift,
        "dealt": dealt,
        "attempt": attempt,
        "review": review_for_trainee(attempt),
        "rule_notes": notes_for(attempt),
        "back": back,
        "next": reverse("box-error", args=[shift.pk, following.number]) if following else "",
        "may_dispute": class_to_dispute_in(attempt, request.user) is not None,
    }
    return page(request, "box/error.html", context)


@signed_in
def phh(request: Request, shift_id: int, number: int) -> HttpResponseBase:
    shift = reviewable_shift(request, shift_id)
    dealt = get_object_or_404(shift.hands, number=number, is_over=True)
    comments = "".join(f"# After action {at}: {story}\n" for at, story in stories_of(dealt.position))
    text = write_hand(dealt.played_hand.hand, shift.credit) + comments
    response = HttpResponse(text, content_type="application/toml; charset=utf-8")
    return as_download(response, f"shift-{shift.pk}-hand-{number}.phh")
