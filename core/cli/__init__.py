"""`muster-cli`."""
