"""The commands that roll and print each game's handouts for the GM."""
