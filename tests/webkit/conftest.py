"""Safari's engine, as Debian builds it. Playwright cannot drive that build, so Selenium does.

It needs a display: `xvfb-run -a .venv/bin/python -m pytest -m webkit tests/webkit`.
"""

import os
import shutil
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.driving.server import Server
from tests.migrated import migrated_folder
from tests.operations.tools import require


@pytest.fixture
def server(tmp_path):
    with Server(migrated_folder(tmp_path / "data")) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture
def webkit():
    driver = require(shutil.which("WebKitWebDriver"), "webkit2gtk-driver")
    browser = require(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), default=None), "WebKit's MiniBrowser")
    require(os.environ.get("DISPLAY"), "A display, such as xvfb-run's,")
    options = WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with WebKitGTK(options, WebKitGTKService(driver)) as window:
        window.set_window_size(420, 900)
        yield window
