"""What `serve` does with the release's SQLite database."""

import sqlite3
from contextlib import closing

import pytest

from tests.upgrade.comparing import figures_in
from tests.upgrade.installations import with_the_old_database
from tests.upgrade.reading import Reader
from tests.upgrade.releases import FIRST

pytestmark = pytest.mark.exhaustive


def contents(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        return list(database.iterdump())


def test_the_database_is_copied_aside_before_it_is_migrated_and_only_then(tmp_path):
    server = with_the_old_database(FIRST, tmp_path / "data")

    with server:
        [copy] = server.folder.glob("before-upgrade-*")
    made_at = copy.stat().st_mtime_ns
    with server:
        assert list(server.folder.glob("before-upgrade-*")) == [copy]

    assert copy.stat().st_mtime_ns == made_at
    assert contents(copy) == contents(FIRST.database)
    assert server.output.count(str(copy)) == 1


def test_where_a_vote_and_its_attempt_disagree_the_attempt_wins(tmp_path):
    """The release graded a live answer twice, so a rule corrected between a vote and its reveal set them apart."""
    server = with_the_old_database(FIRST, tmp_path / "data")
    with closing(sqlite3.connect(server.folder / "stud-tutor.sqlite3")) as database, database:
        revealed = "SELECT id FROM classroom_round WHERE live_id = 2 AND revealed"
        changed = database.execute(f'UPDATE classroom_vote SET "right" = NOT "right" WHERE round_id IN ({revealed})')
        assert changed.rowcount == 2
    shown = FIRST.shown["live_reports"][1]

    with server:
        assert (
            Reader(server, FIRST.shown["sessions"]["ilze"]).page(shown["path"]).missing(figures_in(shown["rows"])) == []
        )
