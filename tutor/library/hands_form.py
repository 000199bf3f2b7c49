"""The form in which an instructor sends files of real hands."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from tutor.drills.words.house import PRESET_NAMES
from tutor.library.hand_upload import MAX_HANDS
from tutor.ui.forms import MAX_UPLOAD_BYTES, Form

_MEGABYTES = MAX_UPLOAD_BYTES // 2**20


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class HandsForm(Form):
    # No `accept`: a phone greys out every file whose extension it does not know.
    uploads = forms.Field(
        label=_("PHH files"), widget=_FilesInput, error_messages={"required": _("Choose a .phh or .phhs file.")}
    )
    rules = forms.ChoiceField(
        label=_("House rules"), choices=PRESET_NAMES, help_text=_("For the hands that do not name their own.")
    )
    skips_faults = forms.BooleanField(label=_("Leave out the hands that cannot be used"), required=False)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        limits = _("At most {files} files, {hands} hands and {size} MB in all.")
        self.fields["uploads"].help_text = limits.format(
            files=settings.DATA_UPLOAD_MAX_NUMBER_FILES, hands=MAX_HANDS, size=_MEGABYTES
        )

    def clean_uploads(self) -> list[tuple[str, bytes]]:
        uploads = self.cleaned_data["uploads"]
        if sum(upload.size for upload in uploads) > MAX_UPLOAD_BYTES:
            raise forms.ValidationError(_("That is more than {size} MB. Send it in parts.").format(size=_MEGABYTES))
        return [(upload.name, upload.read()) for upload in uploads]
