from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.ops.network import Address
from tutor.ui.forms import Form


class AddressForm(Form):
    address = forms.ChoiceField(
        label=_("Address"),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("This computer no longer has that address. Choose another.")},
    )

    def __init__(self, *args: Any, addresses: list[Address], port: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offer(
            "address",
            [(one.url(port), f"{one.host} ({one.adapter})" if one.adapter else one.host) for one in addresses],
        )
