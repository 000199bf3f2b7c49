"""Command-line options and arguments that several commands share."""

import glob
import os
from pathlib import Path

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from tutor.drills.words.table import listed
from tutor.stud.errors import StudError, quoted
from tutor.stud.house import PRESETS, HouseRules, read_house_rules
from tutor.stud.phh import read_bytes, read_toml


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
        switches = read_toml(read_bytes(Path(text)))
        house = read_house_rules(switches)
    except StudError as error:
        raise CommandError(f"--rules {text}: {error.worded(_)}") from None
    if not switches:
        raise CommandError(
            _("--rules {file}: The file is empty. Expected based_on and any house rules.").format(file=text)
        )
    return house


def files_named(pattern: str) -> list[str]:
    """Windows leaves a wildcard for the program to expand. One that matches nothing stays, to be refused by name."""
    if os.path.exists(pattern) or not {"*", "?"} & set(pattern):  # noqa: PTH110
        return [pattern]
    # Square brackets are ordinary in a Windows name, and Path.glob cannot take a whole path.
    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]  # noqa: PTH207
