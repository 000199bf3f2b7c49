from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.forms import zone_choices
from tutor.accounts.models import MAX_USERNAME, Role, User, plain_username
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.words.games import game_choices
from tutor.school.forms.shared import SharedForm
from tutor.school.models import SchoolClass, new_class_code
from tutor.stud.games import GAMES
from tutor.ui.forms import Form, ModelForm


class ClassNameForm(ModelForm):
    class Meta:
        model = SchoolClass
        fields = ["name"]
        labels = {"name": _("Name of the class")}


class ClassForm(SharedForm, ClassNameForm):
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("For due dates and certificates. If you change it, dates that are still to come keep their hour."),
        choices=zone_choices,
        required=False,
    )
    new_code = forms.BooleanField(label=_("Replace the class code"), required=False)
    colleague = forms.CharField(
        label=_("Add an instructor"), help_text=_("Their username."), required=False, max_length=MAX_USERNAME
    )
    field_order = ["name", "time_zone", "open_to_join", "new_code", "archived", "colleague"]

    class Meta(ClassNameForm.Meta):
        fields = ["name", "open_to_join", "archived"]
        labels = ClassNameForm.Meta.labels | {
            "open_to_join": _("Trainees can join with the class code"),
            "archived": _("The course is over: archive the class"),
        }

    def __init__(self, school_class: SchoolClass, data: Any = None) -> None:
        super().__init__(data, instance=school_class)
        self.share({**self.initial, "time_zone": school_class.zone.key})

    @property
    def changes(self) -> dict[str, Any]:
        changes = {name: self.cleaned_data[name] for name in self.Meta.fields}
        if zone := self.cleaned_data["time_zone"]:
            changes["time_zone"] = zone
        return changes | {"code": new_class_code()} if self.cleaned_data["new_code"] else changes

    def clean_colleague(self) -> User | None:
        if not (username := plain_username(self.cleaned_data["colleague"])):
            return None
        if colleague := User.objects.filter(username=username, role=Role.INSTRUCTOR).first():
            return colleague
        raise forms.ValidationError(_("No instructor has that username. Invite them first, from the list of classes."))


class SyllabusForm(Form):
    games = forms.MultipleChoiceField(label=_("Games"), choices=game_choices, widget=forms.CheckboxSelectMultiple)
    topics = forms.MultipleChoiceField(
        label=_("Topics"),
        choices={slug: topic.title for slug, topic in TOPICS.items()},
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, syllabus: Syllabus, data: Any = None, **initial: Any) -> None:
        super().__init__(
            data, initial={"games": [game.code for game in syllabus.games], "topics": list(syllabus.topics), **initial}
        )
        self.before = syllabus

    @property
    def syllabus(self) -> Syllabus:
        games, topics = self.cleaned_data["games"], self.cleaned_data["topics"]
        return replace(
            self.before,
            games=tuple(game for code, game in GAMES.items() if code in games),
            topics=tuple(slug for slug in TOPICS if slug in topics),
        )


class ClassSyllabusForm(SyllabusForm, SharedForm):
    def __init__(self, syllabus: Syllabus, data: Any = None) -> None:
        super().__init__(syllabus, data)
        self.share({"games": [game.code for game in syllabus.games], "topics": list(syllabus.topics)})
