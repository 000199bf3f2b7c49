"""Practical tests at a real table, and the marks of a whole course."""
