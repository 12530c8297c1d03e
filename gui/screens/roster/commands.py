"""The commands that the roster handles. Those for chosen characters are in card_menus.py."""

from gui.screens.navigation.commands import Command

FIND = Command("find", "Search the roster", "Ctrl+F")
SELECT_ALL = Command("select-all", "Select all", "Ctrl+A")
