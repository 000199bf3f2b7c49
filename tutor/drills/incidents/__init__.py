"""Mistakes at the table, and whatever else happens there besides the legal hand."""
