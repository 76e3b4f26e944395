"""Making boards: anneal patterns, sift them, and colour them with CP-SAT, which also gives the proofs."""
