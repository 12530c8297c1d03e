"""Paper sizes, in points."""

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
