"""Each game's own pages of the wizard and diagram for play, found through gui/registry.py."""
