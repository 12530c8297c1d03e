"""The window, in layers: shell > games > screens > documents > widgets."""
