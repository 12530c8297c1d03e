from core.engine.listing import Listing

LISTING = Listing(
    id="techno",
    title="Techno-Death",
    credit="From the RPG World site; author unnamed",
    pitch="Cyberpunk in dots, played with one die or rock-paper-scissors.",
)
