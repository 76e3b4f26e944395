"""The CP-SAT runner, worker processes and graph searches that the generators share."""
