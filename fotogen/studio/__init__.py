"""The studio: a local server over the API, and the page that it serves. Neither knows a game's rules."""
