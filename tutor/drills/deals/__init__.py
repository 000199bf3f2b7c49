"""Ways to play a legal hand towards the rule to be tested."""
