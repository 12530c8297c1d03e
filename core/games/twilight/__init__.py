from core.engine.listing import Listing

LISTING = Listing(
    id="twilight",
    title="Twilight: 2000",
    credit="GDW, with fan rule modifications",
    pitch="Live a life, term by term, until the Third World War breaks out.",
)
