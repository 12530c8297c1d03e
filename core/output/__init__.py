"""What Muster makes of a character: the report, checks, differences and the PDF."""
