from core.engine.listing import Listing

LISTING = Listing(
    id="lfod",
    title="Live Free or Die",
    credit="Michael Singleton, 2000",
    pitch="Resistance in an occupied America. Quick to build, deadly to play.",
)
