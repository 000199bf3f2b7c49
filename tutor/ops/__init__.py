"""The server, backups and the commands."""
