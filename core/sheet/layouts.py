"""The ways in which every game's characters can be printed. A game may add its own."""

SHEET, CARDS, CONVENTION = "sheet", "cards", "pack"
SHARED_LAYOUTS = {SHEET: "Sheet", CARDS: "Cards", CONVENTION: "Convention pack"}
