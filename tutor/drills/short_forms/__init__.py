"""Short forms of the drills, for lessons. Each asks one thing about a situation that its drill asks in full."""

from dataclasses import replace
from random import Random

from tutor.drills.question import Question
from tutor.drills.short_forms import bets, boards, chips, hands, rulings
from tutor.drills.short_forms.short_form import FORM

SHORT_FORMS = {form.slug: form for module in (bets, boards, chips, hands, rulings) for form in module.FORMS}


def shorten(question: Question, slug: str, rng: Random) -> Question | None:
    """None where that form has nothing to ask about the question's situation."""
    form, whole = SHORT_FORMS[slug], question.situation
    situation = replace(whole, detail={**whole.detail, FORM: slug})
    if not form.suits(situation):
        return None
    keys = tuple(form.keys(situation))
    answers = {name: form.restate(situation, trap) for name, trap in question.traps.items()}
    traps = {name: answer for name, answer in answers.items() if answer and answer not in keys}
    fields = tuple(form.fields(situation, list(traps.values()), rng))
    return replace(question, situation=situation, fields=fields, keys=keys, traps=traps)
