"""Where today's product means to differ from what the release showed, for the tests that share it."""

from tests.upgrade.releases import FIRST
from tutor.drills.syllabus import Syllabus

UNGRADED = "No rulebook says"
# The visitor had picked Razz, while their syllabus stayed at Stud. The two are now one table, which is Razz.
VISITORS_GAMES = ["FR"]


def finished_class_rows():
    """Each participant's row in the finished class's export.

    The ungraded question keeps its column but no longer counts. A guest who was removed after the first reveal had an
    attempt that counted, though the report left their vote out; the attempt wins.
    """
    headings, *rows = FIRST.shown["exports"]["/console/1/report.csv"]
    ungraded = headings.index(f"3. {UNGRADED}")
    people = {row[0]: [*row[3:ungraded], "", *row[ungraded + 1 :]] for row in rows}
    people["2♦ 7"] = ["1", "", "", "", "", ""]
    return [[name, str(marks.count("1")), str(len(marks) - marks.count("")), *marks] for name, marks in people.items()]


def with_explicit_antes(hand):
    """The release's one hand with uneven antes. PHH lists two players' antes the other way round."""
    old = "ante_trimming_status = true\nantes = [0, 5]\n"
    new = "ante_trimming_status = false\nantes = [5, 0]\n"
    return hand.replace(old, new) + "_layered_antes = true\n" if old in hand else hand


def of_one_rule_fewer(figure):
    """Rules mastered, out of a syllabus that no longer requires the comparison with hold'em."""
    mastered, total = map(int, figure.split("/"))
    return f"{mastered} / {total - 1}"


def progress_of(name):
    """A trainee's progress, which is now on the Me tab."""
    shown = FIRST.shown["trainees"][name]["progress"]
    (figure, label), *rows = shown["rows"]
    if name == "visitor":
        table = Syllabus.from_stored({"house": "tda", "games": VISITORS_GAMES})
        figure = f"{figure.split('/')[0]}/ {len(table.rules)}"
    else:
        figure = of_one_rule_fewer(figure)
    return shown | {"path": "/me/", "rows": [[figure, label], *rows]}
