"""Whole characters from a seed: one by one, in squads, or from a sign-up list."""
