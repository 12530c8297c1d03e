"""The Build tab: the wizard, the pages that all games share, and parts for the games' own."""
