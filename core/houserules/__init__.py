"""Packs of house rules: applying one to a game's tables, checking it and editing it."""
