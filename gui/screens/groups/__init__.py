"""Saving a squad or a sign-up list in the roster, as a named group."""
