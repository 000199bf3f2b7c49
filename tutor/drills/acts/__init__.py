"""What the dealer does in the box. An act is one duty, asked of nobody, and answered with a gesture."""
