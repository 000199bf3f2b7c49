"""Read-only views across the other apps."""
