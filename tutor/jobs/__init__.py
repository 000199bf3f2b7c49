"""What a view needs to know of the worker: how to send slow requests there, and how to notice a cancelled download."""
