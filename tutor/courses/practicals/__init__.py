"""Practical tests, which an examiner marks at a real table."""
