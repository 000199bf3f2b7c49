"""Where today's product means to differ from what the release showed, for the tests that share it."""

from tests.upgrade.shown import SHOWN

UNGRADED = "No rulebook says"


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
