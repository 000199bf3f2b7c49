#!/usr/bin/env python
from tutor.ops.cli import main

if __name__ == "__main__":
    main()
