from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.privacy.merge import possible_doubles
from tutor.school.models import Enrolment
from tutor.school.names import distinct_names, likely_doubles
from tutor.ui.forms import Form


class DoubleForm(Form):
    double = forms.TypedChoiceField(
        label=_("The second row"),
        help_text=_("Someone who is in another class, or has marks there, is not offered."),
        coerce=int,
    )
    sure = forms.BooleanField(label=_("They are the same person. I know that this cannot be undone."))

    def __init__(self, kept: Enrolment, data: Any = None) -> None:
        likely = likely_doubles(kept.school_class.places()).get(kept.user_id)
        super().__init__(data, initial={"double": likely.user_id if likely else ""})
        names = distinct_names(kept.school_class)
        self.doubles = {one.user_id: one for one in possible_doubles(kept)}
        self.offer("double", [("", "–"), *((user_id, names[user_id]) for user_id in self.doubles)])


class RetentionForm(Form):
    years = forms.IntegerField(
        label=_("Years for which a name is kept"),
        help_text=_(
            "They run from the person's latest supervised exam or certificate. A change applies to accounts that are"
            " deleted from now on."
        ),
        min_value=1,
        max_value=30,
    )
