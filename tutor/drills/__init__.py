"""Turns a situation into a question, and grades it. No ORM and no request."""
