"""What each of the window's actions does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gui.screens.commands import HANDOUTS, TABS

if TYPE_CHECKING:
    from gui.screens.character.workspace import Workspace
    from gui.screens.party.screen import PartyScreen
    from gui.shell.main_window import MainWindow

Handler = Callable[[], object]


def handlers(window: MainWindow) -> dict[str, Handler]:
    tasks, output, desk = window.tasks, window.output, window.desk

    def on_open(act: Callable[[Workspace], object]) -> Handler:
        return lambda: window.workspace and act(window.workspace)

    def once_saved(act: Callable[[Workspace], object]) -> Handler:
        def handle(workspace: Workspace) -> None:
            window.keeper.flush()
            act(workspace)

        return on_open(handle)

    def on_party(act: Callable[[PartyScreen], object]) -> Handler:
        return lambda: (screen := window.errands.parties.screen) and act(screen)

    def for_chosen(verb: str) -> None:
        window.errands.run(verb, window.roster_screen.browser.chosen)

    def print_in_view() -> None:
        if window.workspace:
            once_saved(lambda w: output.print_sheet(w.editor.character))()
        elif window.roster_screen.isVisible():
            for_chosen("print")
        elif (screen := window.errands.parties.screen) and screen.isVisible():
            output.print_many(screen.party.characters)

    def move_on(by: int) -> None:
        if window.workspace:
            window.workspace.move_on(by)
        else:
            on_party(lambda screen: screen.party.select_next(by))()

    def undo() -> None:
        # Its button would go on to undo the step before.
        if window.notice.action_button.text() == "Undo":
            window.notice.hide()
        window.keeper.histories.undo()

    def show_tab(name: str) -> Handler:
        return on_open(lambda w: w.show_tab(name))

    def open_handout(name: str) -> None:
        listing, handout = HANDOUTS[name]
        window.house_rules.with_game(partial(output.open_handout, handout))(listing)

    return {
        "open": window.choose_files,
        "roster": lambda: desk.go_back(window.show_roster),
        **{f"{name}-tab": show_tab(name) for name in TABS},
        "next": partial(move_on, 1),
        "back": partial(move_on, -1),
        "next-turn": on_party(lambda screen: screen.party.next_turn()),
        "export": once_saved(lambda w: output.export_pdf(w.editor.character)),
        "find": lambda: window.roster_screen.browser.start_search(),
        "select-all": lambda: window.roster_screen.cards.tick_all(),
        "party": partial(for_chosen, "party"),
        "print": print_in_view,
        "save-copy": once_saved(lambda w: output.export_file(w.editor.character)),
        "undo": undo,
        "redo": window.keeper.histories.redo,
        "history": on_open(lambda w: tasks.show_history(w.editor.path)),
        "adjust": on_open(_adjust),
        "move-rules": on_open(lambda w: window.house_rules.offer_move(w.editor)),
        "squad": desk.make_squad,
        "sign-up": desk.choose_lists,
        "check-table": lambda: desk.table.enter(),
        **{name: partial(open_handout, name) for name in HANDOUTS},
        "house-rules": window.house_rules.show_library,
        "trash": tasks.show_trash,
        "back-up": lambda: tasks.back_up(output.folder),
        "restore": lambda: tasks.restore_backup(output.folder),
        "preferences": lambda: window.desktop.show_preferences(output),
        "help": lambda: window.desktop.show_help(),
        "keys": lambda: window.desktop.show_keys(),
        "about": partial(_about, window),
        "quit": window.close,
    }


def _adjust(workspace: Workspace) -> None:
    from gui.screens.build.gm_forms import AdjustForm

    AdjustForm(workspace, workspace.editor)


def _about(window: MainWindow) -> None:
    from gui.shell.about import show_about

    show_about(window, window.roster.folder)
