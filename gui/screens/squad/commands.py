"""Opens the squad maker."""

from gui.screens.navigation.services import Services, WindowCommand


def make_squad(services: Services, game_id: str = "") -> None:
    from gui.screens.squad.screen import SquadScreen

    services.navigator.show(screen := services.one(SquadScreen))
    screen.start(game_id)


SQUAD = WindowCommand("squad", "Make a squad", "Ctrl+G", run=make_squad)
