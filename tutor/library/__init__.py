"""Scenarios, imported real hands, and drill sets."""
