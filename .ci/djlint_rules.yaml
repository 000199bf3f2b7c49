# djLint breaks a line only where there is white space already, so some long lines are left to the author.
- rule:
    name: L120
    message: Line is over 120 columns. Break it, or move the deciding into Python.
    flags: re.MULTILINE
    patterns:
      - ^[^\n]{121,}$
