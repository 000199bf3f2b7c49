"""Two pieces of work may share a title, but a program that reads a spreadsheet finds each column by its heading."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count

from tutor.courses.models import Assignment


def distinct_titles(
    columns: Sequence[Assignment], headings_for: Callable[[str], Iterable[str]], fixed: Iterable[str]
) -> dict[Assignment, str]:
    """Of namesakes, the oldest assignment keeps its title and the others get a number, however their dates move."""
    taken = {heading.casefold() for heading in fixed}
    in_use = {column.title.casefold() for column in columns}
    titles = {}
    for column in sorted(columns, key=lambda column: (column.is_practical, column.pk)):
        numbered = (f"{column.title} ({number})" for number in count(2))
        for title in chain([column.title], (one for one in numbered if one.casefold() not in in_use)):
            headings = {heading.casefold() for heading in headings_for(title)}
            if taken.isdisjoint(headings):
                titles[column] = title
                taken |= headings
                break
    return titles
