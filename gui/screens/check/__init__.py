"""Check a table: judges the players' files without adding them to the roster."""
