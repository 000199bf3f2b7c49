"""Settings for the commands that work on files alone. With no models to load, they start in half the time."""

from pathlib import Path

INSTALLED_APPS = ["tutor.ops"]
LANGUAGE_CODE = "en"
LOCALE_PATHS = [Path(__file__).resolve().parent.parent / "locale"]
LOGGING_CONFIG = None
