"""Making a box: local search proposes boards, and CP-SAT assembles them. Start reading at `search`."""
