"""What every game shares in play: actions, effects, tracks, ammunition and turns."""
