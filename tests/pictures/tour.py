"""Goes through every screen. Each generator yields a name whenever there is one to look at."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from core.registry import GAMES
from core.storage.format import dump_character
from core.storage.pack_file import read_pack
from core.storage.roster import Entry
from gui.documents.damaged import explain_damage
from gui.documents.guard import Guard
from gui.games.twilight.language import LanguageForm
from gui.screens.build.custom_item import CustomItemForm
from gui.screens.build.gm_forms import WaiveForm
from gui.screens.commands import HANDOUTS
from gui.screens.gm.check_views import SeatList
from gui.screens.houserules.editor import PackEditor
from gui.screens.houserules.house_rules import library
from gui.screens.play.acquire_form import AcquireForm
from gui.screens.printing.page_view import PageView
from gui.widgets.basics import Button
from gui.widgets.runner import Runner
from tests.pictures.cast import hero, squad

EXAMPLES = Path(__file__).resolve().parents[2] / "docs" / "examples"
SIGN_UP = """Saturday morning tables
Game;Name;Player;Role;Quality
Live Free or Die;Zofia Kałuża;Marta;medic;regular
twilight;;Sam;sniper;veteran
G.I.;Ray Okafor;Ines;;
techno;Glitch;Olek;astronaut;
"""


def settle(window):
    """Until nothing is being made or drawn, short timers have run and layouts have caught up."""
    quiet_turns = 0
    while quiet_turns < 15:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        awaited = any(v.isVisible() and not v.printout for v in window.findChildren(PageView))
        busy = awaited or any(each.busy for each in window.findChildren(Runner))
        quiet_turns = 0 if busy else quiet_turns + 1
        time.sleep(0.002)


def dialogs(window):
    """The uppermost comes last."""
    shown = [w for w in QApplication.topLevelWidgets() if w.isVisible() and w is not window]
    return sorted(shown, key=lambda each: each is QApplication.activeModalWidget())


def _button(holder, text):
    return next(b for b in holder.findChildren(Button) if b.isVisible() and b.text() == text)


def stops(window, scratch):
    """Each screen's name, with the window or dialog that shows it."""
    for name in _screens(window, scratch):
        # Or "Saved" would appear in the bar at any moment.
        window.keeper.flush()
        settle(window)
        yield name, [window, *dialogs(window)][-1]


def _dialog(window, name, open_it=None):
    (open_it or window.commands[name].trigger)()
    yield name
    dialogs(window)[-1].close()


def _screens(window, scratch):
    yield "welcome"
    for game_id in GAMES:
        yield from _character(window, game_id)
    yield from _character_dialogs(window)
    yield from _roster(window)
    yield from _desk(window, scratch)
    yield from _house_rules(window)
    yield from _dialog(window, "trash-empty", window.commands["trash"].trigger)
    window.keeper.discard_all("Delete", [each.path for each in window.feed.summaries][:3])
    for name in ("trash", "preferences", "keys", "about", "help", *HANDOUTS):
        yield from _dialog(window, name)
    fault = (ValueError, ValueError("An example"), None)
    yield from _dialog(window, "error", lambda: Guard(window, window.keeper).report(*fault))


def open_character(window, character):
    window.open_entry(Entry(window.roster.path_for(character), character))
    return window.workspace


def _character(window, game_id):
    open_character(window, GAMES[game_id].new(seed=1))
    yield f"{game_id}-new"
    open_character(window, GAMES[game_id].new(seed=1, by_hand=True))
    yield f"{game_id}-from-paper"
    workspace = open_character(window, hero(game_id))
    for step in workspace.editor.steps:
        workspace.editor.go_to(step.id)
        yield f"{game_id}-{step.id}"
    workspace.show_tab("print")
    yield f"{game_id}-print"
    workspace.show_tab("play")
    session = workspace.play_tab.session
    session.go()
    yield f"{game_id}-play"
    session.choose(session.playbook.harm)
    session.go()
    yield f"{game_id}-play-hit"


def _character_dialogs(window):
    workspace = window.workspace
    tab, editor = workspace.play_tab, workspace.editor
    tab.session.choose(next(iter(tab.session.actions)))
    tab.session.go(real_dice=True)
    for view in ("gear", "notes", "log"):
        tab.show_view(view)
        yield f"play-{view}"
    yield from _dialog(window, "play-add-gear", lambda: AcquireForm(tab, editor))
    yield from _dialog(window, "custom-item", lambda: CustomItemForm(tab, editor))
    for name in ("adjust", "history"):
        yield from _dialog(window, name)
    editor = open_character(window, GAMES["twilight"].new(seed=1)).editor
    problem = editor.evaluation.findings.problems[0]
    yield from _dialog(window, "waive", lambda: WaiveForm(window, editor, problem))
    yield from _dialog(window, "language", lambda: LanguageForm(window, editor, lambda c, _: c))


def _show_roster(window):
    window.show_roster()
    while window.feed.waiting:
        QApplication.processEvents()


def _roster(window):
    window.keeper.add_all("Add", [npc for game_id in GAMES for npc in squad(game_id)])
    _show_roster(window)
    yield "roster"
    (window.roster.folder / "torn.muster").write_text('{"format": 2, "game": "lf')
    _show_roster(window)
    yield "roster-damaged"
    torn = next(each for each in window.feed.summaries if each.damage)
    explain = partial(explain_damage, window.notice, window.keeper, torn, lambda: None)
    yield from _dialog(window, "damaged", explain)
    for game_id in GAMES:
        party = [s for s in window.feed.summaries if s.game == game_id and s.group]
        window.errands.run("party", party)
        yield f"{game_id}-party"
        _fight(window.errands.parties.screen)
        yield f"{game_id}-fight"
    window.show_roster()
    window.roster_screen.cards.tick(each.path for each in party)
    yield "roster-ticked"
    for verb in ("print", "group", "together"):
        yield from _dialog(
            window, f"roster-{verb}", lambda verb=verb: window.errands.run(verb, party)
        )


def _fight(screen):
    """Everyone has fired, and every other member has been hit."""
    party = screen.party
    for place, key in enumerate(list(party.order)):
        party.select(key)
        session = screen.member.session
        session.go()
        if place % 2:
            session.choose(session.playbook.harm)
            session.go()
    screen.window().commands["next-turn"].trigger()


def _desk(window, scratch):
    window.commands["squad"].trigger()
    yield "squad"
    yield from _dialog(window, "squad-save", _button(window, "Save as a group…").click)
    (scratch / "sign-up.csv").write_text(SIGN_UP, encoding="utf-8")
    window.open_files([scratch / "sign-up.csv"])
    yield "sign-up"
    window.commands["check-table"].trigger()
    yield "check-empty"
    (scratch / "table").mkdir(exist_ok=True)
    for place, character in enumerate([*map(hero, GAMES), GAMES["gi"].new(seed=1)]):
        (scratch / "table" / f"{place}.muster").write_bytes(dump_character(character))
    (scratch / "table" / "photo.pdf").write_text("not a PDF")
    window.open_files([scratch / "table"])
    yield "check"
    window.findChild(SeatList).setCurrentRow(2)
    yield "check-findings"


def _house_rules(window):
    window.show_roster()
    paths = {example.stem: library().adopt(example) for example in sorted(EXAMPLES.glob("*.toml"))}
    window.commands["house-rules"].trigger()
    yield "house-rules"
    shelf = dialogs(window)[-1]
    yield from _dialog(window, "pack-new", _button(shelf, "New pack…").click)
    shelf.close()
    for path in paths.values():
        pack = read_pack(path)
        editor = PackEditor(window, library(), path, pack)
        for page in list(editor.tabs)[0 if pack.game == "lfod" else 3 :]:
            editor.show_page(page)
            yield f"pack-{pack.game}-{page.lower().replace(' ', '-')}"
        editor.reject()
    open_character(window, hero("lfod"))
    yield from _dialog(window, "move-rules")
    window.show_roster()
