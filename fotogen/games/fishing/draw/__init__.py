"""The fishing kit. Sheets are used up, so the art is mostly line."""
