"""Sign-up lists, from their bytes to their characters."""
