"""Stud Tutor: a trainer for Seven-Card Stud dealers."""
