from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.box.forms import assigned_lengths
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.courses.models import Assignment, Dispute, WorkKind, a_round_of
from tutor.drills.catalogue import DRILLS
from tutor.library.forms import Paragraph
from tutor.library.items import is_fixed, silent_items, write_item
from tutor.library.models import sets_on_offer
from tutor.rulebook.lessons import LESSONS
from tutor.school.forms.shared import SharedForm
from tutor.school.names import distinct_names
from tutor.sittings.models.sittings import MAX_NOTE
from tutor.sittings.terms import BOX_MINUTES, Kind
from tutor.sittings.titles import usual_title
from tutor.ui.forms import Form, ModelForm, moment_field, with_model_limits

ARCHIVED = _("This class is archived, so it takes no new work. Bring it back under Settings first.")
_OF_A_SHIFT = ("shift_level", "shift_minutes", "shift_rotates")
# A shift can be paused, and has a length of its own.
_NOT_OF_A_SHIFT = ("as_exam", "questions_only", "is_supervised", "minutes")


def why_field() -> forms.CharField:
    """Not one line, in which Enter would press the form's first button."""
    return forms.CharField(
        label=_("Why, for the log"),
        help_text=_("It goes in the log, and shows beside any mark that changes."),
        max_length=MAX_NOTE,
        widget=forms.Textarea({"rows": 2}),
        required=False,
    )


class WhyForm(Form):
    why = why_field()


class AssignmentForm(SharedForm, ModelForm):
    what = forms.ChoiceField(
        label=_("What to assign"), help_text=_("A drill set is offered once it is marked as ready to use.")
    )
    shift_level = forms.ChoiceField(
        label=_("Level"),
        choices=[(level.value, level.label) for level in Level if not LEVEL_SETTINGS[level].app_deals],
        required=False,
    )
    shift_minutes = forms.TypedChoiceField(label=_("Length"), coerce=int, choices=assigned_lengths, required=False)
    opens_at = moment_field(_("Opens"))
    due_at = moment_field(_("Due"))
    trainees = forms.TypedMultipleChoiceField(
        label=_("Only these trainees"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta:
        model = Assignment
        formfield_callback = with_model_limits
        fields = [
            "what",
            "title",
            *_OF_A_SHIFT,
            "allows_unhurried",
            "as_exam",
            "questions_only",
            "is_supervised",
            "hides_totals",
            "opens_at",
            "due_at",
            "accepts_late",
            "minutes",
            "tries",
            "pass_mark",
            "for_everyone",
        ]
        labels = {
            "title": _("Title"),
            "shift_rotates": _("Rotate through the class's games, a hand of each"),
            "allows_unhurried": _("Allow No time pressure in the box"),
            "as_exam": _("Give a drill set as an exam, with no hints or feedback until the end"),
            "questions_only": _("Give an exam on the whole syllabus without its two hands in the box"),
            "is_supervised": _("Supervise this exam"),
            "hides_totals": _("Hide the totals beside the chips"),
            "accepts_late": _("Accept late work"),
            "minutes": _("Time limit in minutes"),
            "tries": _("Tries allowed"),
            "pass_mark": _("Pass mark, per cent"),
            "for_everyone": _("For the whole class, unless names are ticked below"),
        }
        help_texts = {
            "title": _("Leave it empty to use its own."),
            "allows_unhurried": _(
                "The players then wait before each move. A trainee who has extra time may always use it, and you see who did."
            ),
            "questions_only": _(
                "They take about ten minutes of its time limit, and are dealt if the class has every core topic."
            ),
            "is_supervised": _(
                "It starts with a code that you give in the room, stays on one device, and locks the rulebook."
            ),
            "hides_totals": _("Trainees then read each bet and pot from its chips. The totals return with the answer."),
            "tries": _("The best one counts. Left empty, it is any number, but one for an exam of your own questions."),
        }

    def __init__(self, assignment: Assignment, instructor: User, data: Any = None, what: str = "") -> None:
        chosen = list(assignment.trainees.values_list("pk", flat=True)) if assignment.pk else []
        initial = {"what": what, "trainees": chosen, "shift_level": assignment.shift_level or Level.SOLO}
        super().__init__(data, instance=assignment, initial=initial)
        self.fields["title"].required = False
        self.assignment = assignment
        self.sets = sets_on_offer(instructor)
        enrolments = assignment.school_class.enrolments.filter(user__is_active=True)
        names = distinct_names(assignment.school_class)
        self.offer("trainees", [(one.user_id, names[one.user_id]) for one in enrolments])
        lessons = [(f"lesson:{slug}", lesson.title) for slug, lesson in LESSONS.items()]
        self.offer(
            "what",
            [
                (_("Drill sets"), list(self.sets.items())),
                (_("Lessons"), lessons),
                (_("Drills"), [(f"drill:{slug}", drill.title) for slug, drill in DRILLS.items()]),
                ("exam", _("An exam on the whole syllabus")),
                (Kind.SHIFT.value, Kind.SHIFT.label),
            ],
        )
        if assignment.pk:
            for name in {"what", "as_exam", "questions_only", *self._left_out(is_shift=assignment.is_shift)}:
                del self.fields[name]
            if not (assignment.is_shift or assignment.ends_in_the_box):
                del self.fields["allows_unhurried"]
            # Its tries would otherwise have been sat on different terms.
            if not assignment.is_exam or assignment.sittings.exists():
                self.fields.pop("is_supervised", None)
            self.share_initial()
        if assignment.pk and assignment.sittings.exists():
            self.fields["why"] = why_field()

    @staticmethod
    def _left_out(*, is_shift: bool) -> tuple[str, ...]:
        return _NOT_OF_A_SHIFT if is_shift else _OF_A_SHIFT

    def clean(self) -> None:
        data = self.cleaned_data
        if self.assignment.school_class.archived and not self.assignment.pk:
            raise forms.ValidationError(ARCHIVED)
        is_shift = self.assignment.is_shift or data.get("what") == Kind.SHIFT
        for name in self._left_out(is_shift=is_shift):
            data.pop(name, None)
            self.errors.pop(name, None)
        if self.errors:
            return
        if is_shift:
            data["shift_minutes"] = data["shift_minutes"] or 0
            if not data["shift_level"]:
                raise forms.ValidationError({"shift_level": _("Choose a level.")})
        if data["opens_at"] and data["due_at"] and data["due_at"] <= data["opens_at"]:
            raise forms.ValidationError({"due_at": _("It must be due after it opens.")})
        what = data.pop("what", "")
        if drill_set := self.sets.get(what):
            if silent := silent_items(drill_set.items, self.assignment.school_class.syllabus):
                raise forms.ValidationError({"what": silent})
            data["kind"] = WorkKind.SET
            data["stored_items"] = drill_set.stored_items
        elif what.startswith("lesson:"):
            data["kind"], data["lesson"] = WorkKind.LESSON, what.removeprefix("lesson:")
        elif what.startswith("drill:"):
            recipe = a_round_of(what.removeprefix("drill:"))
            data["kind"] = WorkKind.SET
            data["stored_items"] = [write_item(recipe)]
        elif what == Kind.SHIFT:
            data["kind"] = WorkKind.SHIFT
        elif what:
            data["kind"] = WorkKind.EXAM
        if self._ends_in_the_box(what) and data["minutes"] and data["minutes"] <= BOX_MINUTES:
            raise forms.ValidationError(
                {"minutes": _("The hands in the box alone take about ten minutes. Allow more.")}
            )
        if data.get("is_supervised", self.assignment.is_supervised):
            self._check_supervised(is_exam=not what or what == "exam" or bool(drill_set and data["as_exam"]))
        if not data["title"]:
            data |= self._its_own_title(what)
        if not (data["for_everyone"] or data["trainees"]):
            raise forms.ValidationError({"trainees": _("Choose the whole class, or at least one trainee.")})
        data["for_everyone"] = not data["trainees"]
        items = drill_set.items if drill_set else self.assignment.items
        if data.get("as_exam", self.assignment.as_exam) and data["tries"] is None and any(map(is_fixed, items)):
            # Its keys are shown afterwards, and its questions would be the same again.
            data["tries"] = 1

    def _its_own_title(self, what: str) -> dict[str, str]:
        if self.assignment.pk:
            return {"title": self.assignment.title}
        if drill_set := self.sets.get(what):
            return {"title": drill_set.title}
        return usual_title("kind:shift" if what == Kind.SHIFT else what)

    def _check_supervised(self, *, is_exam: bool) -> None:
        if not is_exam:
            raise forms.ValidationError({"is_supervised": _("Only an exam can be supervised.")})
        if not self.cleaned_data["minutes"]:
            raise forms.ValidationError(
                {"minutes": _("A supervised exam needs a time limit, which also ends its lock.")}
            )

    def _ends_in_the_box(self, what: str) -> bool:
        if self.assignment.pk:
            return self.assignment.ends_in_the_box
        is_wanted = what == "exam" and not self.cleaned_data["questions_only"]
        return is_wanted and self.assignment.school_class.syllabus.has_the_core


class DisputeForm(ModelForm):
    text = Paragraph(_("Why do you think the key is wrong?"), required=True)

    class Meta:
        model = Dispute
        fields = ["text"]


class ReplyForm(ModelForm):
    reply = Paragraph(_("Your reply"))
    why = why_field()

    class Meta:
        model = Dispute
        fields = ["reply"]

    def clean_reply(self) -> str:
        if not self.cleaned_data["reply"] and "void" not in self.data:
            raise forms.ValidationError(_("Write a reply, so that the trainee learns why the key stands."))
        return str(self.cleaned_data["reply"])
