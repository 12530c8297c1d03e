from core.listing import Listing

LISTING = Listing(
    id="gi",
    title="G.I.",
    credit="John Muellerleile, Griffen Software, 1991",
    pitch="Commandos, scouts and assassins, with a very long shopping list.",
)
