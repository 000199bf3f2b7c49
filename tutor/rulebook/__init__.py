"""Rule pages, the lessons' content, and "ask the floor"."""
