"""The manual's window and the list of shortcuts."""
