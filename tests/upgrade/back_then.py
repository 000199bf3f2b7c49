"""manage.py, with its clock set back to the moment that is its first argument."""

import sys
from datetime import datetime

import time_machine

from tutor.ops.cli import main

if __name__ == "__main__":
    with time_machine.travel(datetime.fromisoformat(sys.argv.pop(1)), tick=True):
        main()
