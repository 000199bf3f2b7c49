"""The data folder holds sign-in codes, sessions and the secret key, so only its owner may read any of it."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from tutor.site import environment, secret_key

GROUP_AND_OTHERS = stat.S_IRWXG | stat.S_IRWXO

_OWN_NAMES = (
    f"{environment.DATABASE_FILE}*",
    secret_key.FILE,
    "before-upgrade-*",
    "room-address.txt",
    ".had-*",
    "backups",
    "static",
)


def make_private(folder: Path) -> list[OSError]:
    """Returns what the system refused, as it does for another user's file or on a read-only disk."""
    refusals = []
    for path in _private_paths(folder):
        try:
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & GROUP_AND_OTHERS:
                path.chmod(mode & ~GROUP_AND_OTHERS)
        except FileNotFoundError:
            # SQLite's journals come and go while a server runs.
            continue
        except OSError as error:
            refusals.append(error)
    return refusals


def _private_paths(folder: Path) -> Iterator[Path]:
    """No link is followed, except to the database and the key, which may be kept on another disk."""
    database = Path(os.path.realpath(folder / environment.DATABASE_FILE))
    yield from (Path(f"{database}{ending}") for ending in ("", "-wal", "-shm", "-journal"))
    yield folder / secret_key.FILE
    tops = [path for name in _OWN_NAMES for path in folder.glob(name)] if _is_shared(folder) else [folder]
    for top in tops:
        if not top.is_symlink():
            yield top
            yield from (path for path in top.rglob("*") if not path.is_symlink())


def _is_shared(folder: Path) -> bool:
    """Such as /tmp, a home folder or a checkout, where other files are not ours to change."""
    holds_more = any(path.is_relative_to(folder) for path in (Path("~").expanduser(), Path(__file__).resolve()))
    return holds_more or bool(folder.stat().st_mode & stat.S_ISVTX)
