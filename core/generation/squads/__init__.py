"""Squads, drawn from a seed that gives them again."""
