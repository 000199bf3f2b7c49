"""The files that the release stored, and what it showed of them."""

import json
from pathlib import Path

RELEASE = Path(__file__).with_name("release")
SHOWN = json.loads((RELEASE / "shown.json").read_text(encoding="utf-8"))
TRAINEES = SHOWN["trainees"]
