"""Settings, addresses, error pages and the first page."""
