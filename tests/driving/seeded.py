"""manage.py with the same deals on every run, so that a failure in a browser can be repeated.

SIGUSR1 starts the deals again from the first.
"""

import signal
import sys
from pathlib import Path
from random import Random

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    from tutor.drills import chance
    from tutor.ops.cli import main

    chance.seeds = Random(0)
    signal.signal(signal.SIGUSR1, lambda number, frame: chance.seeds.seed(0))
    main()
