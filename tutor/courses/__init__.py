"""Assignments, disputes and voiding."""
