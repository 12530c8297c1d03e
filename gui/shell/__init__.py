"""The main window: the order of its menu, files that arrive, preferences, size and crashes."""
