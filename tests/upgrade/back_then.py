"""The site's settings, with the clock set back to the moment in BACK_THEN."""

import os
import time
from datetime import datetime

import time_machine

from tutor.site.settings import *  # noqa: F403

# A server's worker inherits the distance, so their clocks agree.
_distance = time.time() - datetime.fromisoformat(os.environ["BACK_THEN"]).timestamp()
time_machine.travel(time.time() - float(os.environ.setdefault("BACK_BY", str(_distance))), tick=True).start()
