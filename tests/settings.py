import atexit
import os
import shutil
import sys
import tempfile
from pathlib import Path

# Containers often turn bytecode off, and then every run and every server that it starts compiles the whole app.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

os.environ["STUD_TUTOR_DATA"] = _folder = tempfile.mkdtemp(prefix="stud-tutor-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
# Only the server collects static files, and WhiteNoise warns if their folder is missing.
Path(_folder, "static").mkdir()

from tutor.site.settings import *  # noqa: E402, F403
from tutor.site.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each new test client begins by reading the size and date of every static file.
WHITENOISE_AUTOREFRESH = True
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in production: the in-memory database locks in another way, which would hide races.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
