"""The CP-SAT runner, threads and graph searches that the generators share."""
