from typing import Any

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from tutor.box.levels import Level
from tutor.box.messages import Message, Signal
from tutor.box.shifts import MINUTES, USUAL_PLAYERS, ShiftOptions, hands_required, length_in_words
from tutor.box.spoken_calls import Transcript
from tutor.drills.acts.gestures import Gesture
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS
from tutor.ui.forms import Form

_LONGEST_WORD, _MOST = 250, 2**31 - 1


def lengths() -> list[tuple[int, str]]:
    return [(minutes, length_in_words(minutes)) for minutes in (0, *MINUTES)]


def assigned_lengths() -> list[tuple[int, str]]:
    return [(minutes, length_in_words(minutes, hands_required(minutes))) for minutes in (0, *MINUTES)]


class ShiftForm(Form):
    level = forms.ChoiceField(label=_("Level"), choices=Level, widget=forms.RadioSelect)
    minutes = forms.TypedChoiceField(
        label=_("Length"), coerce=int, choices=lengths, required=False, widget=forms.RadioSelect
    )
    players = forms.TypedChoiceField(
        label=_("Players"),
        coerce=int,
        choices=[(count, count) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)],
        required=False,
        widget=forms.RadioSelect,
    )
    rotates = forms.BooleanField(label=_("Rotate through all my games, a hand of each"), required=False)
    is_card_by_card = forms.BooleanField(
        label=_("Card by card"),
        help_text=_("Shuffle and cut, deal each card to its seat, and split a pot by matching stacks."),
        required=False,
    )

    @property
    def options(self) -> ShiftOptions:
        chosen = self.cleaned_data
        return ShiftOptions(
            Level(chosen["level"]),
            chosen["minutes"] or 0,
            players=chosen["players"] or USUAL_PLAYERS,
            rotates=chosen["rotates"],
            is_card_by_card=chosen["is_card_by_card"],
        )


class PreferencesForm(Form):
    """What a trainee may change during a shift. It carries over to their next shift."""

    is_unhurried = forms.BooleanField(
        label=_("No time pressure"), help_text=_("The players wait for you before each move."), required=False
    )
    calls_in_english = forms.BooleanField(label=_("Hear and make the calls in English"), required=False)

    def __init__(self, *args: Any, may_be_unhurried: bool = True, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not may_be_unhurried:
            del self.fields["is_unhurried"]
        if (get_language() or "en").partition("-")[0] == "en":
            del self.fields["calls_in_english"]


class MessageForm(forms.Form):
    turn = forms.IntegerField(min_value=0, max_value=_MOST)
    shown = forms.IntegerField(min_value=0, max_value=_MOST)
    word = forms.CharField(max_length=_LONGEST_WORD)
    is_quick = forms.BooleanField(required=False)
    delay = forms.IntegerField(min_value=0, max_value=_MOST)
    played = forms.IntegerField(min_value=0, max_value=_MOST)

    def clean_word(self) -> Gesture | Signal | Transcript:
        word = self.cleaned_data["word"]
        verb, _space, text = word.partition(" ")
        if verb == "say":
            return Transcript(text)
        try:
            return Signal(word) if word in list(Signal) else Gesture.read(word)
        except ValueError:
            raise forms.ValidationError(_("That is nothing that a dealer can do.")) from None

    @property
    def message(self) -> Message:
        return Message(**self.cleaned_data)
