"""The screen for one open character, which holds the Build, Play and Print tabs."""
