"""An answer as the form that a browser would send."""

from tutor.drills.question import Answer, Question, Shape


def form_for(question: Question, answer: Answer) -> dict[str, list[str]]:
    written = question.hand.setup.stakes.written
    form: dict[str, list[str]] = {}
    for name, shape, options in question.fields:
        value = answer[name]
        if shape is Shape.POTS:
            for row, (amount, seats) in enumerate(value):
                form |= {f"{name}-{row}": [written(amount)], f"{name}-{row}-seats": [str(seat) for seat in seats]}
        elif shape is Shape.SHARES:
            form |= {f"{name}-{seat}": [written(chips)] for seat, chips in zip(options, value, strict=True) if chips}
        elif shape is Shape.CHANGE:
            form |= {name: [written(abs(value))], f"{name}-way": ["owed" if value < 0 else "back"]}
        elif shape is Shape.MONEY:
            form[name] = [written(value)]
        elif isinstance(value, list):
            form[name] = [str(one) for one in value] or ([] if shape is Shape.CARDS else ["none"])
        else:
            form[name] = [str(value)]
    return form
