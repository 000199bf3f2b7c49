"""Live classes: the console, the projector and the phones."""
