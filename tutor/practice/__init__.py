"""Sittings, attempts, mastery, and the next question."""
