"""A folder for each game. Only the registry imports them."""
