"""Opens sign-up lists."""

from collections.abc import Sequence
from pathlib import Path

from gui.screens.navigation.services import Services, WindowCommand
from gui.screens.signup.list_files import choose_lists


def open_lists(services: Services, paths: Sequence[Path]) -> None:
    from gui.screens.signup.screen import SignUpScreen

    services.navigator.show(screen := services.one(SignUpScreen))
    screen.read(paths)


def _choose_lists(services: Services) -> None:
    if paths := choose_lists(services.notice, services.output.folder):
        open_lists(services, paths)


SIGN_UP = WindowCommand("sign-up", "Open a sign-up list…", run=_choose_lists)
