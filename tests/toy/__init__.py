"""A fourth game, to show what one takes: everyone gets a ticket, and the numbers on each add up alike."""
