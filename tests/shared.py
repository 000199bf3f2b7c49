"""The public test material, which lies beside the repository."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
needs_shared = pytest.mark.skipif(not (SHARED / "hands").is_dir(), reason="../shared is not beside the repository")
