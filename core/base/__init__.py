"""Records, errors, words, dice and numbers that explain themselves. It knows of no character."""
