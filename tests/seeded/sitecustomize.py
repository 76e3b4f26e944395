"""Run at the start of every Python that a test starts: the seed that fotogen picks is always the same."""

import secrets

secrets.choice = min
