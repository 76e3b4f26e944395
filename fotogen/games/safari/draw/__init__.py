"""The safari kit: cards, their backs and the leaflet."""
