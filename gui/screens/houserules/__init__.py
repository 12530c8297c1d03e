"""The dialogs that list, edit and move characters between packs of house rules."""
