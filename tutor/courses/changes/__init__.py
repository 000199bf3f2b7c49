"""The one way to change a course's terms or marks. Each function here writes its own lines in the log."""
