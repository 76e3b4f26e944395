"""Making a box: local search proposes boards, and tables are filled from them. Start reading at `search`."""
