"""Controls, layouts, dialogs and the theme. None knows of a screen or an open character."""
