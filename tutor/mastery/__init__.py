"""A trainee's record, and the choice of the next question. Values go in and values come out."""
