"""What an instructor does about an assignment's results."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.courses.access import own_assignment
from tutor.courses.changes.marks import give_another_try
from tutor.courses.changes.terms import change_terms
from tutor.courses.forms import WhyForm
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.library.actions import create_set
from tutor.library.house_mismatches import rekeyed
from tutor.library.items import Recipe, write_item
from tutor.library.models import DrillSet
from tutor.school.access import own_class, own_trainee
from tutor.school.names import name_in


@instructors_only
@require_POST
def release_keys(request: Request, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = own_assignment(request, class_id, assignment_id)
    change_terms(assignment, by=request.user, keys_released=True)
    messages.success(request, _("Everyone who has finished can now see the keys."))
    return redirect("results", class_id, assignment_id)


@instructors_only
@require_POST
@sent_once
def another_try(request: Request, class_id: int, assignment_id: int, user_id: int) -> HttpResponse:
    assignment, trainee = own_assignment(request, class_id, assignment_id), own_trainee(request, class_id, user_id).user
    if not (form := WhyForm(request.POST)).is_valid():
        messages.error(request, f"{form['why'].label}: {form.errors['why'][0]}")
        return redirect("results", class_id, assignment_id)
    give_another_try(assignment, trainee, request.user, form.cleaned_data["why"])
    name = name_in(assignment.school_class, trainee)
    messages.success(request, _("{name} has another try, whatever the due date.").format(name=name))
    return redirect("results", class_id, assignment_id)


@instructors_only
@require_POST
def rekey(request: Request, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = own_assignment(request, class_id, assignment_id)
    stored = [write_item(item) for item in rekeyed(assignment.items, assignment.hands_under_other_rules())]
    change_terms(assignment, by=request.user, stored_items=stored)
    messages.success(request, _("New tries follow the class's rules. Tries that were begun keep their keys."))
    return redirect("results", class_id, assignment_id)


@instructors_only
@require_POST
@sent_once
def reteach(request: Request, class_id: int) -> HttpResponse:
    own_class(request, class_id)
    if (slug := request.POST.get("misconception", "")) not in MISCONCEPTIONS:
        raise Http404
    wrong = MISCONCEPTIONS[slug]
    # Half are ordinary questions, so that the surprising answer is not always the right one.
    items = [Recipe(5, misconception=slug), Recipe(5, drill=wrong.drills[0])]
    drill_set = create_set(request.user, str(wrong.name), items, str(wrong.correction), DrillSet.Status.READY)
    return redirect(reverse("set", args=[drill_set.pk], query={"class": class_id}))
