"""What goes on paper, as plain data. Nothing here measures or draws."""
