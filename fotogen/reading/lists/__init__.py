"""Lists of children and of words, as teachers have them."""
