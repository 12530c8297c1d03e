"""The squad maker: NPCs from a seed."""
