"""The dealer's own mistakes that stay on the table: a card dealt early, a missed burn and the wrong bring-in.

None of them changes the stored legal hand. The order of the deck is never seen, so a card that lands where it should
not is one that the hand never deals.
"""
