"""Which requests wait in a queue, and how long work, such as an export, stays out of the trainees' way."""
