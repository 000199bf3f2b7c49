"""The rules engine. It needs only the standard library."""
