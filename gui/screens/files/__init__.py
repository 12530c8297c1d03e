"""Importing characters, and getting work back: history, trash, backups and damaged files."""
