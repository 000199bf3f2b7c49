"""A question's fields as form controls, holding what was typed if it is being asked again."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.http import QueryDict
from django.utils.translation import gettext as _

from tutor.drills.catalogue import drill_of
from tutor.drills.question import NOBODY, Field, Question, Shape, Situation
from tutor.drills.words.answers import option_text
from tutor.drills.words.table import pot_name, seat_name
from tutor.stud.cards import Card, read_cards
from tutor.ui.answer_forms import BACK, NONE, OWED, most_pots, pot_index, seats_in, typed_order

BY_SEAT = (Shape.SEAT, Shape.SEATS, Shape.ORDER)
_ONE_OF = (Shape.SEAT, Shape.AMOUNT, Shape.CHOICE)
_TEMPLATES = {
    Shape.ORDER: "order",
    Shape.MONEY: "typed",
    Shape.COUNT: "typed",
    Shape.CHANGE: "change",
    Shape.POTS: "pots",
    Shape.SHARES: "shares",
}
_DIGITS, _LETTERS = "1234567890", "ABCDEFGHIJKLMNOP"
# For cards and chips, which have ranks and values of their own. None of these letters is printed on a card.
PIECE_KEYS = "TUVWXYZ"
# In letters: the longest wording that still reads as a button, and not as a sentence.
_A_WORD, _A_PHRASE = 9, 26


@dataclass
class Option:
    value: str
    text: str
    checked: bool = False
    key: str = ""
    card: Card | None = None  # drawn in place of the text


@dataclass
class Control:
    name: str
    label: str
    shape: str = ""
    template: str = ""
    input: str = ""  # radio, checkbox, or submit where one tap is the whole answer
    typed: str = ""
    options: list[Option] = field(default_factory=list)
    rows: list["Control"] = field(default_factory=list)

    @property
    def is_a_choice(self) -> bool:
        return self.shape == Shape.CHOICE

    @property
    def layout(self) -> str:
        """Sentences are listed, phrases fill the lines, and words or amounts are all as wide as each other."""
        longest = max(len(option.text) for option in self.options)
        if self.shape in (Shape.CHOICE, Shape.CHOICES) and longest > _A_PHRASE:
            return "listed"
        return "even" if longest <= _A_WORD else "flowing"


@dataclass(frozen=True)
class Tapping:
    """A field that is answered by tapping seats on the table."""

    name: str
    shape: Shape
    offered: tuple[int, ...]
    chosen: list[int]

    @property
    def instruction(self) -> str:
        if self.shape is Shape.SEAT:
            return _("Tap a player.")
        if self.shape is Shape.ORDER:
            return _("Tap the players in order.")
        return _("Tap each player.")


def tapping_for(question: Question, form: QueryDict) -> Tapping | None:
    name, shape, options = question.fields[0]
    if shape not in BY_SEAT:
        return None
    return Tapping(name, shape, options, chosen=seats_in(typed_order(form.getlist(name))))


def controls_for(question: Question, form: QueryDict, *, totals: bool = True) -> list[Control]:
    alone = len(question.fields) == 1
    controls = [_control(question.situation, one, form, alone) for one in question.fields]
    if not totals and question.situation.chip_set:
        for control, one in zip(controls, question.fields, strict=True):
            if one.shape is Shape.SHARES:
                control.label = pot_name(pot_index(one), len(controls))
    _give_keys(controls)
    return controls


def _give_keys(controls: list[Control]) -> None:
    """Options are numbered, unless they have numbers on them, which a digit would contradict. Those are lettered."""
    digits, letters = list(_DIGITS), list(_LETTERS)
    for control in controls:
        if control.shape in BY_SEAT:
            keys = ["0" if option.value == NONE else option.value for option in control.options]
        elif control.shape == Shape.CARDS:
            keys = list(PIECE_KEYS)
        else:
            has_numbers = any(character.isdigit() for option in control.options for character in option.text)
            keys = letters if has_numbers or len(control.options) > len(digits) else digits
        for option in control.options[: len(keys)]:
            option.key = keys.pop(0)


def _control(situation: Situation, one: Field, form: QueryDict, alone: bool) -> Control:
    control = Control(
        one.name,
        drill_of(situation).label(situation, one.name),
        one.shape,
        f"components/controls/{_TEMPLATES.get(one.shape, 'options')}.html",
        "checkbox" if one.shape not in _ONE_OF else "submit" if alone else "radio",
        str(form.get(one.name, "")),
    )
    if one.shape is Shape.POTS:
        control.rows = list(_pot_rows(one, form))
    elif one.shape is Shape.CHANGE:
        owed = form.get(f"{one.name}-way") == OWED
        control.options = [Option(BACK, _("Give back"), not owed), Option(OWED, _("Ask for"), owed)]
    elif one.shape is Shape.SHARES:
        names = {seat: f"{one.name}-{seat}" for seat in one.options}
        control.rows = [Control(name, seat_name(seat), typed=str(form.get(name, ""))) for seat, name in names.items()]
    else:
        chosen = form.getlist(one.name)
        control.options = list(_options(situation, one))
        for option in control.options:
            option.checked = option.value in chosen
        if one.shape is Shape.ORDER:
            control.typed = typed_order(chosen)
    return control


def _options(situation: Situation, one: Field) -> Iterator[Option]:
    for value in one.options:
        if one.shape is Shape.CARDS:
            yield Option(value, option_text(situation, one, value), card=read_cards(value)[0])
        elif one.shape not in BY_SEAT or value == NOBODY:
            # Other seats are tapped on the table.
            yield Option(str(value), option_text(situation, one, value))
    if one.shape in (Shape.AMOUNTS, Shape.ORDER):
        yield Option(NONE, option_text(situation, one, None))


def _pot_rows(one: Field, form: QueryDict) -> Iterator[Control]:
    for row in range(most_pots(one)):
        name = f"{one.name}-{row}"
        chosen = form.getlist(f"{name}-seats")
        label = pot_name(0, 2) if row == 0 else _("Side pot {number}").format(number=row)
        seats = [Option(str(seat), seat_name(seat), str(seat) in chosen) for seat in one.options]
        yield Control(name, label, typed=str(form.get(name, "")), options=seats)
