"""Questions, sittings and attempts. Every answer passes here."""
