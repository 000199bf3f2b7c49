"""Only its owner may read the data folder, whoever made it."""

import stat

from tutor.ops.permissions import make_private

OWN = ["stud-tutor.sqlite3", "stud-tutor.sqlite3-wal", "before-upgrade-20300101-090000.sqlite3", "static/css/a.css"]


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def open_to_all(folder, names):
    paths = [folder / name for name in names]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        path.chmod(0o644)
    return paths


def test_a_folder_that_existed_becomes_private_with_all_that_is_in_it(tmp_path):
    files = open_to_all(tmp_path, [*OWN, "school.zip", "old/copy.sqlite3"])
    tmp_path.chmod(0o755)

    assert make_private(tmp_path) == []
    assert {mode(path) for path in files} == {0o600}
    assert {mode(path.parent) for path in files} == {0o700}


def test_a_link_is_followed_only_to_the_database(tmp_path):
    database, journal, letter = open_to_all(tmp_path / "disk", ["school.db", "school.db-wal", "letter.txt"])
    (folder := tmp_path / "data").mkdir()
    (folder / "stud-tutor.sqlite3").symlink_to(database)
    (folder / "letter.txt").symlink_to(letter)
    (folder / "disk").symlink_to(letter.parent)

    make_private(folder)

    assert [mode(path) for path in (database, journal, letter)] == [0o600, 0o600, 0o644]


def test_in_a_folder_that_everyone_shares_only_our_own_files_change(tmp_path):
    *own, letter = open_to_all(tmp_path, [*OWN, "letter.txt"])
    tmp_path.chmod(0o1777)

    make_private(tmp_path)

    assert {mode(path) for path in own} == {0o600}
    assert (mode(tmp_path), mode(letter)) == (0o1777, 0o644)


def test_a_home_folder_is_not_ours_to_change(tmp_path, monkeypatch):
    database, letter = open_to_all(tmp_path, [OWN[0], "letter.txt"])
    monkeypatch.setenv("HOME", str(tmp_path))

    make_private(tmp_path)

    assert (mode(database), mode(letter)) == (0o600, 0o644)
