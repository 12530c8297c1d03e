"""Putting characters in a named group."""
