"""The engine's values in the reader's language."""
