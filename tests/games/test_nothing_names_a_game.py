"""Code asks a game how it is played. Only the games' own files know one game from another."""

import re
from pathlib import Path

import pytest

from tutor.stud.games import GAMES

ROOT = Path(__file__).parents[2]
SOURCES = ("tutor/**/*.py", "templates/**/*.html", "static/js/**/*.js", "static/css/**/*.css")
OWN_FILES = (
    "tutor/stud/games/*",
    "tutor/stud/rules.py",  # the public ids of their rules
    "tutor/drills/words/games.py",
    "tutor/drills/misconceptions/games.py",
    "tutor/rulebook/glossary.py",
    "tutor/rulebook/lessons/games.py",
    "migrations/*",
)
_MODULES = {path.stem for path in (ROOT / "tutor/stud/games").glob("*.py")} - {"__init__", "game", "streets"}
# "Stud" is also the name of the engine, and of the whole family of games.
_NAMES = [f"(?i:{module.replace('_', '.?')})" for module in _MODULES - {"stud"}]
_CODES = [f"[\"']{re.escape(code)}[\"']" for code in GAMES]
A_GAME = re.compile("|".join([r"\bSTUD\b", r"games\.stud\b", *_NAMES, *_CODES]))
# What users read may compare one game with another.
SENTENCES = re.compile(r'"[A-Z][^"\s]* [^"\n]*"|{% blocktranslate.*?{% endblocktranslate %}', re.DOTALL)


def games_named_in(text):
    return A_GAME.findall(SENTENCES.sub("", text))


@pytest.mark.parametrize(
    "line",
    ["if game is RAZZ:", "game.code == 'F7S/8'", "Rule.FIRST_RAZZ", "is_stud8", "[STUD]", '<b class="seat razz">'],
)
def test_the_check_sees_a_game_however_it_is_named(line):
    assert games_named_in(line)


def test_no_other_file_names_a_game():
    paths = [path for pattern in SOURCES for path in ROOT.glob(pattern) if not any(map(path.match, OWN_FILES))]
    named = {str(path): games_named_in(path.read_text(encoding="utf-8")) for path in paths}

    assert len(named) > 500
    assert {path: games for path, games in named.items() if games} == {}
