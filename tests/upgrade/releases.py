"""The files that each release stored, and what it showed of them."""

import json
from pathlib import Path


class Release:
    def __init__(self, commit):
        self.commit = commit
        folder = Path(__file__).with_name(f"release_{commit}") / "stored"
        self.database, self.backup, self.set_file = (
            folder / name for name in ("school.sqlite3", "backup.zip", "set.toml")
        )
        self.shown = json.loads((folder / "shown.json").read_text(encoding="utf-8"))


FIRST, SECOND = RELEASES = Release("38a73d0"), Release("dff847d")
