"""Command-line options that several commands share."""

import os
from pathlib import Path

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from tutor.drills.words.table import error_text, listed
from tutor.stud.errors import StudError, quoted
from tutor.stud.house import PRESETS, HouseRules, read_house_rules
from tutor.stud.phh import read_file


def house_rules_option(text: str) -> HouseRules:
    """Read `--rules`: the name of a preset, or the path of a TOML file."""
    if text.lower() in PRESETS:
        return PRESETS[text.lower()]
    # Path.exists raises on a name that is too long, and takes "" for the current folder.
    if not os.path.exists(text):  # noqa: PTH110
        raise CommandError(
            _("--rules: {name} is neither a preset nor a file. Expected a TOML file, or one of: {names}.").format(
                name=quoted(text, limit=200), names=listed(PRESETS)
            )
        )
    try:
        switches = read_file(Path(text))
        house = read_house_rules(switches)
    except StudError as error:
        raise CommandError(f"--rules {text}: {error_text(error)}") from None
    if not switches:
        raise CommandError(
            _("--rules {file}: The file is empty. Expected based_on and any house rules.").format(file=text)
        )
    return house
