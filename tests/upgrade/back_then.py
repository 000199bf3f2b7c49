"""manage.py, with its clock set back to when the release's school was saved."""

from datetime import datetime

import time_machine

from tests.upgrade.shown import SHOWN
from tutor.ops.cli import main

if __name__ == "__main__":
    with time_machine.travel(datetime.fromisoformat(SHOWN["at"]), tick=True):
        main()
