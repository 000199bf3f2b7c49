"""The forms by which a roster is sent and previewed."""

import base64

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.school.roster import ENCODINGS, Column, Roster
from tutor.ui.forms import Form, TextOrFileForm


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
    first_row = forms.IntegerField(label=_("The first trainee is in row"), min_value=1, required=False)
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
                "first_row": roster.first_row or None,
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
