"""A course, day by day."""
