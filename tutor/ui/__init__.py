"""What pages share: cards, the table, answer forms and the table editor."""
