from core.engine.listing import Handout, Listing

MARKET = Handout("market", "Black market")
LISTING = Listing(
    id="gi",
    title="G.I.",
    credit="John Muellerleile, Griffen Software, 1991",
    pitch="Commandos, scouts and assassins, with a very long shopping list.",
    handouts=(MARKET,),
)
