"""A person's own records: handing them over, merging them and erasing them."""
