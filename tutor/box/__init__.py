"""The box: dealing in real time."""
