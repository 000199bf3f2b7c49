"""Where today's product means to differ from what the release showed, for the tests that share it."""

from tests.upgrade.shown import SHOWN

UNGRADED = "No rulebook says"

# Parts of prompts and answers that are worded otherwise today, and ask or say the same.
_REWORDED = {
    "Who do you ask for the bring-in?": "Who brings it in?",
    "It is seat ": "What can seat ",
    "'s turn. What may they put in?": " put in?",
    "Is that in order?": "Do you allow it?",
    "posts the bring-in.": "brings it in.",
    "Whose turn is it?": "Who is the action on?",
    "Nobody's:": "Nobody:",
    "Every hand is shown. Who gets how much?": "Showdown. Who gets what?",
    "how much is in each, and who can win it?": "how much, and who is in each?",
    "do the players show?": "do they show?",
    "Gather the antes. How much is in the pot before you deal?": "Pull in the antes. How much is in the pot?",
    "Which way up does the next card go?": "Is the next card up or down?",
    "Pick everything that you say.": "Pick all that apply.",
    "Pick every one.": "Pick all of them.",
    "What is the remedy?": "What is the ruling?",
    "As you dealt, seat ": "Seat ",
    "landed face up. Of the cards that show, it is the one that would open.": (
        "lands face up as you deal. It would be the bring-in."
    ),
    "been dealt in, but is away from the table.": "has cards, but is away.",
    "is the card that must open.": "is the bring-in.",
    "The card that is due to seat ": "Seat ",
    " is lying face up in the deck.": "'s next card is boxed: face up in the deck.",
    "Two cards turned up face up in the deck": "You found two boxed cards",
    "You have dealt the first of the last cards": "You deal the first card of seventh street",
    "The hand concerned is dead.": "That player's hand is dead.",
}


def reworded(text):
    for then, now in _REWORDED.items():
        text = text.replace(then, now)
    return text


def finished_class_rows():
    """Each participant's row in the finished class's export.

    The ungraded question keeps its column but no longer counts. A guest who was removed after the first reveal had an
    attempt that counted, though the report left their vote out; the attempt wins.
    """
    headings, *rows = SHOWN["exports"]["/console/1/report.csv"]
    ungraded = headings.index(f"3. {UNGRADED}")
    people = {row[0]: [*row[3:ungraded], "", *row[ungraded + 1 :]] for row in rows}
    people["2♦ 7"] = ["1", "", "", "", "", ""]
    return [[name, str(marks.count("1")), str(len(marks) - marks.count("")), *marks] for name, marks in people.items()]


def of_one_rule_fewer(figure):
    """Rules mastered, out of a syllabus that no longer requires the comparison with hold'em."""
    mastered, total = map(int, figure.split("/"))
    return f"{mastered} / {total - 1}"


def progress_of(name):
    """A trainee's progress page."""
    shown = SHOWN["trainees"][name]["progress"]
    (figure, label), *rows = shown["rows"]
    return shown | {"rows": [[of_one_rule_fewer(figure), label], *rows]}


def gradebook_by_date():
    """The release listed the homework first and the undated exam fourth. The columns now follow the plan's days."""
    shown = SHOWN["gradebook"]
    rows = [
        [name, lesson, monday, final, homework, undated]
        for name, homework, lesson, monday, undated, final in shown["rows"]
    ]
    return shown | {"rows": rows}
