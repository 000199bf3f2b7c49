"""Static files under names that change with their content, compressed once, so that browsers keep them for good.

`serve` prepares them in the data folder, so neither a checkout nor a wheel needs a build step.
"""

import hashlib
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.storage import Storage
from whitenoise.storage import CompressedManifestStaticFilesStorage

_STAMP = "fingerprint.txt"

Sources = dict[str, tuple[Storage, str]]


class HashedFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # A module's name depends on those of its imports, and each pass settles one more link of such a chain.
    max_post_process_passes = 20

    def url(self, name: str, force: bool = False) -> Any:
        """Until they are prepared, as under the test client, files go by their plain names."""
        return super().url(name, force) if self.hashed_files or force else f"{self.base_url}{name}"

    def url_converter(self, name: str, *args: Any, **kwargs: Any) -> Any:
        """htmx's files import nothing, but their comments hold what looks like an import."""
        if name.startswith("django_htmx"):
            return lambda match: match[0]
        return super().url_converter(name, *args, **kwargs)


def prepare_static_files() -> None:
    """Does nothing if they are as they were at the last start."""
    root, sources = Path(settings.STATIC_ROOT), _sources()
    fingerprint = _fingerprint(sources)
    if _is_whole(root, fingerprint):
        return
    with tempfile.TemporaryDirectory(dir=root.parent, prefix="static-") as folder:
        draft = Path(folder, "static")
        _collect(sources, HashedFiles(location=draft))
        (draft / _STAMP).write_text(_stamp(draft, fingerprint), encoding="utf-8")
        # Another server that is starting on the same folder may have got there first.
        if not _is_whole(root, fingerprint):
            shutil.rmtree(root, ignore_errors=True)
            try:
                draft.rename(root)
            except OSError:
                if not _is_whole(root, fingerprint):
                    raise


def _sources() -> Sources:
    return {path: (storage, path) for finder in get_finders() for path, storage in finder.list([".*", "*~"])}


def _fingerprint(sources: Sources) -> str:
    digest = hashlib.sha256()
    for name, (storage, path) in sorted(sources.items()):
        with storage.open(path) as file:
            digest.update(name.encode() + hashlib.sha256(file.read()).digest())
    return digest.hexdigest()


def _stamp(folder: Path, fingerprint: str) -> str:
    """It covers the sizes of the files made, so that one lost or cut short by a power cut is made again."""
    sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file() and path.name != _STAMP]
    return f"{fingerprint} {len(sizes)} {sum(sizes)}"


def _is_whole(root: Path, fingerprint: str) -> bool:
    with suppress(OSError, ValueError):
        return (root / _STAMP).read_text(encoding="utf-8") == _stamp(root, fingerprint)
    return False


def _collect(sources: Sources, target: HashedFiles) -> None:
    for name, (storage, path) in sources.items():
        with storage.open(path) as file:
            target.save(name, file)
    for _name, _hashed_name, outcome in target.post_process(sources):
        if isinstance(outcome, Exception):
            raise outcome
