"""Muster's folder and its files: the roster, history, trash, backups, packs and settings."""
