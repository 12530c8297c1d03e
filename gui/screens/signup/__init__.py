"""A convention's sign-up list, made into characters."""
