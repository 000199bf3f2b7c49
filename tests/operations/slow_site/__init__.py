"""The real site with long work added that goes on until the test ends it."""
