"""Settings, addresses, the server, and the commands."""
