"""A folder for each feature. Its commands.py is the way in, and loads the rest when it is used."""
