"""Graded work of every kind, with its marks, its plan, and the disputes over its keys."""
