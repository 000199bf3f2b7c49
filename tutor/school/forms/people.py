from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import MAX_NAME
from tutor.school.forms.shared import SharedForm
from tutor.school.models import Enrolment
from tutor.ui.forms import Form, ModelForm


class JoinForm(Form):
    name = forms.CharField(label=_("Your name"), help_text=_("As your instructor knows you."), max_length=MAX_NAME)


class TraineeForm(SharedForm, ModelForm):
    name = forms.CharField(
        label=_("Name"),
        help_text=_(
            "The class's lists, marks and certificates carry this name, whatever the trainee calls their account."
        ),
        max_length=MAX_NAME,
    )
    extra_time = forms.IntegerField(
        label=_("Extra time, per cent"),
        help_text=_("It applies to all timed work in this class, live classes and work under way included."),
        min_value=0,
        max_value=300,
    )
    field_order = ["name"]

    class Meta:
        model = Enrolment
        fields = ["student_id", "extra_time"]
        labels = {"student_id": _("Id")}

    def __init__(self, enrolment: Enrolment, data: Any = None) -> None:
        super().__init__(data, instance=enrolment, initial={"name": enrolment.name_on_record})
        self.share_initial()
