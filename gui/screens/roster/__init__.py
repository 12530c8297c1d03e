"""The first screen: new characters, and the saved ones to search, open or change together."""
