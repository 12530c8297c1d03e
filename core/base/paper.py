"""Paper sizes, in points, and how much of it may be asked for."""

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
MOST_BLANKS = 99
