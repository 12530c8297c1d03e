"""The Play tab: a character's condition, actions, dice, gear and log."""
