import sys

from tutor.site.settings import *  # noqa: F403
from tutor.site.settings import DATA_FOLDER

ROOT_URLCONF = "tests.operations.slow_site.urls"

if (DATA_FOLDER / "refuse-to-start").exists():
    sys.exit("The test does not let it start.")
