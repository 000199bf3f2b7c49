"""What a release gave out is still given out. New fields and columns may follow."""

import re

_FIGURE = re.compile(r"\d+(?:\.\d+)?%?")


def old_fields(now, shown):
    """Leaves out, at any depth, the fields that the release did not have."""
    if isinstance(now, dict) and isinstance(shown, dict):
        return {name: old_fields(now[name], value) for name, value in shown.items() if name in now}
    if isinstance(now, list) and isinstance(shown, list) and len(now) == len(shown):
        return [old_fields(*pair) for pair in zip(now, shown, strict=True)]
    return now


def old_columns(export, headings):
    """Its rows, sorted, since the order of names is not part of the format."""
    rows = [row[: len(headings)] for row in export]
    assert rows[0] == headings
    return sorted(rows[1:])


def figures_in(rows):
    """The numbers in each row of a page, without the words, which are free to change."""
    return [figures for row in rows if (figures := _FIGURE.findall(" ".join(row)))]
