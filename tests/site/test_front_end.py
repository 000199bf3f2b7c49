"""Where things live among the scripts and stylesheets."""

import re
from pathlib import Path

STATIC = Path(__file__).resolve().parents[2] / "static"
# The table as a whole, and words that pages have for things of their own.
USED_OFF_THE_TABLE = {"table", "answered", "caption", "in-hand", "now", "said", "scroll"}


def sources(pattern):
    return {path.relative_to(STATIC).as_posix(): path.read_text(encoding="utf-8") for path in STATIC.glob(pattern)}


def test_one_script_animates_and_asks_about_reduced_motion():
    scripts = sources("js/**/*.js")

    assert [name for name, text in scripts.items() if ".animate(" in text] == ["js/table/animator.js"]
    assert [name for name, text in scripts.items() if "reduced-motion" in text] == ["js/table/animator.js"]


def classes_in(stylesheet):
    selectors = re.findall(r"[^{};]+(?=\{)", re.sub(r"/\*.*?\*/", "", stylesheet, flags=re.DOTALL))
    return set(re.findall(r"\.([a-z][\w-]*)", " ".join(selectors)))


def test_only_the_tables_own_stylesheets_name_its_parts():
    own = sources("css/table/*.css")
    parts = set().union(*map(classes_in, own.values())) - USED_OFF_THE_TABLE
    assert {"felt", "seat", "card", "pile"} <= parts

    others = {name: classes_in(text) for name, text in sources("css/**/*.css").items() if name not in own}
    assert {name: named & parts for name, named in others.items() if named & parts} == {}
