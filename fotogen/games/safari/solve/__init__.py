"""Fair decks: annealing finds them, and CP-SAT proves, blames and mends."""
