"""What a game puts on its cards and its page of rules."""

from typing import Generic

from core.game import E


class Handouts(Generic[E]):
    """Each game subclasses this."""
