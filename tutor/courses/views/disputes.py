"""A trainee disputes a key, and an instructor replies or voids the question."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only, signed_in
from tutor.box.figures import acts_of
from tutor.box.reviewable import out_of_play, review_for_trainee
from tutor.courses.changes import voids
from tutor.courses.forms import DisputeForm, ReplyForm
from tutor.courses.models import Dispute
from tutor.jobs.queues import long_work
from tutor.school.access import own_class
from tutor.school.models import SchoolClass
from tutor.school.names import distinct_names
from tutor.sittings.house_rules import notes_for
from tutor.sittings.models import Attempt
from tutor.sittings.review import class_to_dispute_in, review_of
from tutor.sittings.upkeep import catch_up_briefly
from tutor.ui.links import situation_query
from tutor.ui.pages import page

_LISTED = 50


@signed_in
def dispute(request: Request, attempt_id: int) -> HttpResponse:
    attempt = get_object_or_404(out_of_play(request.user), pk=attempt_id)
    school_class = class_to_dispute_in(attempt, request.user)
    if school_class is None:
        raise Http404
    form = DisputeForm(request.POST or None)
    if form.is_valid():
        Dispute.objects.get_or_create(attempt=attempt, defaults={"school_class": school_class, **form.cleaned_data})
        return redirect(request.path)
    context = {
        "form": form,
        "dispute": Dispute.objects.filter(attempt=attempt).first(),
        "review": review_for_trainee(attempt),
        "rule_notes": notes_for(attempt),
    }
    return page(request, "courses/dispute.html", context)


@instructors_only
def disputes(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    listed = Paginator(Dispute.objects.raised_in(school_class).order_by("-pk"), _LISTED)
    found, names = listed.get_page(request.GET.get("page")), distinct_names(school_class)
    rows = [(names[one.attempt.user_id], one) for one in found]
    return page(request, "courses/disputes.html", {"class": school_class, "page": found, "disputes": rows})


@instructors_only
def attempt(request: Request, class_id: int, attempt_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    return _attempt_page(request, school_class, get_object_or_404(Attempt.objects.seen_by(school_class), pk=attempt_id))


@instructors_only
@require_POST
@long_work()
def settle(request: Request, class_id: int, attempt_id: int) -> HttpResponse:
    """Answers a dispute, or voids a question with or without one."""
    school_class = own_class(request, class_id)
    found = get_object_or_404(Attempt.objects.seen_by(school_class), pk=attempt_id)
    form, is_voiding = ReplyForm(request.POST), "void" in request.POST
    seen = request.POST.get("changes")
    if is_voiding and seen and not found.is_void and seen != voids.fingerprint(voids.reversals(school_class, found)):
        form.add_error(None, _("More work has come in, so this would change other marks. Check them, then void it."))
    if not form.is_valid():
        return _attempt_page(request, school_class, found, form)
    if (raised := school_class.disputes.filter(attempt=found).first()) and form.cleaned_data["reply"]:
        voids.reply_to(raised, form.cleaned_data["reply"])
    if not is_voiding:
        messages.success(request, _("Your reply is saved."))
    elif catch_up_briefly(voids.void_question(school_class, found, request.user, form.cleaned_data["why"])):
        messages.success(request, _("The question is void. Scores and mastery have followed."))
    else:
        messages.success(request, _("The question is void. Scores have followed, and mastery will in a moment."))
    if found.question.is_act and not raised:
        return redirect("sitting-report", class_id, found.sitting_id)
    return redirect("class", class_id)


def _next_error(act: Attempt) -> Attempt | None:
    return acts_of([act.sitting.shift]).filter(right=False, number__gt=act.number).first()


def _attempt_page(
    request: Request, school_class: SchoolClass, attempt: Attempt, refused: ReplyForm | None = None
) -> HttpResponse:
    raised, names = school_class.disputes.filter(attempt=attempt).first(), distinct_names(school_class)
    # The editor asks drills' questions, and an act is none.
    question = None if attempt.question.is_act else attempt.question.replay.question
    changes = [] if attempt.is_void else voids.reversals(school_class, attempt)
    context = {
        "class": school_class,
        "attempt": attempt,
        "name": names[attempt.user_id],
        "review": review_of(attempt.question, attempt.answer),
        "rule_notes": notes_for(attempt),
        "dispute": raised,
        "form": refused or ReplyForm(initial={"reply": raised.reply if raised else ""}),
        "author_query": situation_query(question.situation) if question and question.rule else "",
        "next_error": _next_error(attempt) if attempt.question.is_act else None,
        "shared": voids.is_shared(school_class, attempt),
        "reversals": [(names[change.user_id], change) for change in changes if change.user_id in names],
        "fingerprint": voids.fingerprint(changes),
    }
    return page(request, "courses/attempt.html", context, 400 if refused else 200)
