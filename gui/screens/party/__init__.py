"""The party view: turn order and dice for several characters at once."""
