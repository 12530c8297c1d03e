"""A slip in a field's name must fail mypy, in shared screens and in a game's own pages."""

import re
import subprocess
import sys

from tests import ROOT

HEAD = """\
from core.base.model import revise
from core.character.edits import with_condition
from core.character.model import Character
from core.game import AnyGame
from gui.documents.editor import AnyEditor
from gui.games.gi import GIEditor, GIPage
from gui.screens.build.page import AnyPage
def use(editor: AnyEditor, page: AnyPage, game: AnyGame, c: Character, own: GIEditor, gi: GIPage
) -> None:
"""
RIGHT = [
    "editor.character.name, page.editor.evaluation.kit, game.evaluate(c).kit",
    "own.character.proficiencies, gi.editor.evaluation.career",
    "own.edit('Clear', lambda each: revise(each, proficiencies=()))",
    "editor = own",
]
# Each line, and the name that its error must give.
WRONG = {
    "page.editor.character.nmae": "nmae",
    "editor.character.nmae": "nmae",
    "editor.evaluation.kti": "kti",
    "editor.game.evaluat(c)": "evaluat",
    "game.evaluate(c).kti": "kti",
    "with_condition(c, damge=1)": "damge",
    "editor.edit('Name', lambda each: revise(each, nmae=''))": "nmae",
    "editor.character.proficiencies": "proficiencies",
    "own.character.proficiences": "proficiences",
    "gi.editor.evaluation.carer": "carer",
    "own.bind(own.changed, 'Pick', lambda each, key: revise(each, weapn=key))": "weapn",
}


def test_mypy_reports_each_typo_and_nothing_else(tmp_path):
    source = HEAD + "".join(f"    {line}\n" for line in [*WRONG, *RIGHT])
    (path := tmp_path / "typos.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-m", "mypy", str(path)]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    errors = re.findall(r"typos\.py:(\d+): error: (.*)", printed)
    lines = source.splitlines()
    said = {lines[int(number) - 1].strip(): error for number, error in errors}
    assert list(said) == list(WRONG), printed
    assert [line for line, name in WRONG.items() if f'"{name}"' not in said[line]] == []
