import base64
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import MAX_NAME
from tutor.school.forms.shared import SharedForm
from tutor.school.models import Enrolment
from tutor.school.roster import ENCODINGS, Column, Roster
from tutor.ui.forms import Form, TextOrFileForm


class JoinForm(Form):
    name = forms.CharField(label=_("Your name"), help_text=_("As your instructor knows you."), max_length=MAX_NAME)


class TraineeForm(SharedForm):
    name = forms.CharField(
        label=_("Name"),
        help_text=_("The class's lists, marks and certificates carry this name, whatever the trainee calls their account."),
        max_length=MAX_NAME,
    )
    student_id = forms.CharField(label=_("Id"), max_length=60, required=False)
    extra_time = forms.IntegerField(
        label=_("Extra time, per cent"),
        help_text=_("It applies to all timed work in this class, live classes and work under way included."),
        min_value=0,
        max_value=300,
    )

    def __init__(self, enrolment: Enrolment, data: Any = None) -> None:
        super().__init__(data)
        self.share(
            {
                "name": enrolment.name_on_record,
                "student_id": enrolment.student_id,
                "extra_time": str(enrolment.extra_time),
            }
        )


class RosterForm(TextOrFileForm):
    text = forms.CharField(
        label=_("Paste names, or cells from a spreadsheet"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8}),
    )
    field_order = ["text", "file"]


class RosterChoicesForm(Form):
    """Carries the file from the preview to the import, so that nothing is stored until then."""

    content = forms.CharField(widget=forms.HiddenInput)
    encoding = forms.ChoiceField(label=_("Encoding"), choices=ENCODINGS, required=False)
    first_row = forms.IntegerField(label=_("The first trainee is in row"), min_value=1)
    COLUMNS = {
        Column.SKIP: _("Not used"),
        Column.NAME: _("Name"),
        Column.SURNAME: _("Surname"),
        Column.EMAIL: _("E-mail"),
        Column.ID: _("Id"),
    }

    @classmethod
    def showing(cls, content: bytes, roster: Roster) -> "RosterChoicesForm":
        form = cls(
            initial={
                "content": base64.b64encode(content).decode(),
                "encoding": roster.encoding,
                "first_row": roster.first_row,
            }
        )
        if not roster.encoding:
            del form.fields["encoding"]
        return form

    def clean_content(self) -> bytes:
        try:
            return base64.b64decode(self.cleaned_data["content"], validate=True)
        except ValueError:
            raise forms.ValidationError(_("The preview was damaged. Choose the file again.")) from None
