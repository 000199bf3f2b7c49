"""Where things live among the scripts and stylesheets."""

from pathlib import Path

STATIC = Path(__file__).resolve().parents[2] / "static"


def sources(pattern):
    return {path.relative_to(STATIC).as_posix(): path.read_text(encoding="utf-8") for path in STATIC.glob(pattern)}


def test_one_script_animates_and_asks_about_reduced_motion():
    scripts = sources("js/**/*.js")

    assert [name for name, text in scripts.items() if ".animate(" in text] == ["js/table/animator.js"]
    assert [name for name, text in scripts.items() if "reduced-motion" in text] == ["js/table/animator.js"]
