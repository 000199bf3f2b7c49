"""Turns what a speech recogniser wrote into gestures. It sees the table as a dealer does, and never what is due."""
