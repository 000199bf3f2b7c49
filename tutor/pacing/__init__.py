"""How long work, such as an export, stays out of the trainees' way."""
