"""What a character stores, and the edits that every game shares."""
