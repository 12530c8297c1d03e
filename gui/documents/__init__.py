"""Open characters: edits, undo, autosave, changes to the roster, and the chosen house rules."""
