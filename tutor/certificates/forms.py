from collections.abc import Iterable
from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.certificates.corrections import possible_corrections
from tutor.certificates.models import MAX_MARKS, Certificate
from tutor.courses.forms import why_field
from tutor.courses.models import Assignment, Requirements
from tutor.courses.requirements import must_be_passed, title_of
from tutor.school.forms.shared import SharedForm
from tutor.school.models import SchoolClass
from tutor.sittings.models.sittings import MAX_NOTE
from tutor.ui.forms import Form, ModelForm, this_century
from tutor.ui.templatetags.figures import when

_CORRECTABLE = {
    "name": _("Name"),
    "student_id": _("Staff id"),
    "school": _("School"),
    "course": _("Course"),
    "expires_on": _("Valid until"),
}


class RequirementsForm(SharedForm, ModelForm):
    valid_months = forms.IntegerField(
        label=_("Months for which it is valid"),
        help_text=_("They are counted from the day on which the trainee passed."),
        min_value=1,
        max_value=120,
    )
    columns = forms.MultipleChoiceField(
        label=_("What must be passed"),
        help_text=_("These marks are printed on the certificate."),
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": _("Tick at least one thing that must be passed."),
            "invalid_choice": _("Something that you ticked has been removed from the course. Check the list."),
        },
    )
    final_minimum = forms.IntegerField(
        label=_("Lowest final mark, per cent"),
        help_text=_("Leave it empty if passing those is enough."),
        min_value=1,
        max_value=100,
        required=False,
    )

    class Meta:
        model = Requirements
        fields = ["school", "course", "valid_months", "columns", "final_minimum"]
        labels = {"school": _("The school's name"), "course": _("The course's name")}
        help_texts = {"course": _("Anyone who checks a certificate sees it.")}

    def __init__(self, requirements: Requirements, data: Any = None) -> None:
        school_class = requirements.school_class
        required = must_be_passed(school_class)
        super().__init__(data, instance=requirements, initial={"columns": [str(one.pk) for one in required]})
        self.fields["school"].required = True
        offered = school_class.assignments.of_the_course().theory_first()
        self.offered = {str(one.pk): one for one in offered if one in required or not one.withdrawn}
        self.offer("columns", [(key, title_of(one)) for key, one in self.offered.items()])
        if requirements.continues_id and not offered:
            del self.fields["columns"], self.fields["final_minimum"]
        self.share_initial()
        if requirements.pk:
            self.fields["why"] = why_field()

    def clean_columns(self) -> list[Assignment]:
        chosen = set(self.cleaned_data["columns"])
        if len(chosen) > MAX_MARKS:
            raise forms.ValidationError(_("At most {count} marks fit on a certificate.").format(count=MAX_MARKS))
        return [self.offered[key] for key in chosen]


class ReasonForm(Form):
    why = forms.CharField(
        label=_("Why"),
        help_text=_("It is kept for an auditor. Leave out people's names."),
        max_length=MAX_NOTE,
        error_messages={"required": _("Give a reason.")},
    )


class CorrectionForm(ReasonForm):
    wrong = forms.MultipleChoiceField(
        label=_("What to correct"),
        widget=forms.CheckboxSelectMultiple,
        initial=["name", "student_id"],
        error_messages={
            "required": _("Tick at least one correction."),
            "invalid_choice": _("The class's records have changed meanwhile. Check the list."),
        },
    )
    field_order = ["wrong", "why"]

    def __init__(self, certificate: Certificate, data: Any = None) -> None:
        super().__init__(data, auto_id="correct-%s")
        self.offered = [
            (field, f"{_CORRECTABLE[field]}: {_printed(getattr(certificate, field))} → {_printed(value)}")
            for field, value in possible_corrections(certificate).items()
        ]
        self.offer("wrong", self.offered)


def _printed(value: str | date) -> str:
    return when(value, "day") if isinstance(value, date) else value or "–"


class RecertifyForm(Form):
    due = forms.DateField(
        label=_("Due"),
        help_text=_(
            "Left empty, it is the day on which the first of them expires, and at least two weeks away. The day ends in their class's time zone."
        ),
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[this_century],
        required=False,
    )

    def __init__(self, classes: Iterable[SchoolClass], data: Any = None) -> None:
        """`classes` are those of the people who are ticked."""
        super().__init__(data)
        self.classes = classes

    def clean_due(self) -> date | None:
        due: date | None = self.cleaned_data["due"]
        if due and any(due < timezone.localdate(timezone=one.zone) for one in self.classes):
            raise forms.ValidationError(_("That day has passed."))
        return due
