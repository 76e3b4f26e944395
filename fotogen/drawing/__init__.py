"""Drawings in millimetres, their placement on paper, and the PDF, SVG and PNG back ends."""
