"""A supervised exam: its code, its device, the lock on the account, and the instructor's view of the room."""
