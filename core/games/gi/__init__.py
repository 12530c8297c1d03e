from core.listing import Aid, Listing

MARKET = Aid("market", "Black market")
LISTING = Listing(
    id="gi",
    title="G.I.",
    credit="John Muellerleile, Griffen Software, 1991",
    pitch="Commandos, scouts and assassins, with a very long shopping list.",
    aids=(MARKET,),
)
