import time

from core import edits as shared_edits
from core.model import revise
from core.storage.roster import Entry
from gui.printing.preview import SheetPreview
from tests.benchmarks.measuring import Figure, application, open_window, percentile
from tests.core.games.twilight.making import GAME, make

EDITS_A_STEP = 30
AGING = "term:12:aging:agl"


def twelve_terms():
    infantry = next(key for key, career in GAME.rules.careers.items() if "infantry" in key)
    character = GAME.finish(make(*[infantry] * 12))
    assert len(character.terms) >= 12
    return character


def change(character, number):
    """In turn: an attribute, which every term depends on; a roll; and a purchase."""
    if number % 3 == 0:
        strength = 13 - character.allocated["str"]
        return revise(character, allocated={**character.allocated, "str": strength})
    if number % 3 == 1:
        face = 13 - character.rolls[AGING].faces[0]
        return shared_edits.type_roll(character, AGING, (face,))
    return shared_edits.buy(character, character.gear[-1].ware)


def edits(scratch):
    from PySide6.QtTest import QTest

    app, window, character = application(), open_window(scratch / "editing"), twelve_terms()
    window.open_entry(Entry(window.roster.path_for(character), character))
    editor, updates, previews, waits, drawn = window.workspace.editor, [], [], [], []
    for preview in window.findChildren(SheetPreview):
        preview.drawn.connect(lambda: drawn.append(time.perf_counter()))
    for step in editor.steps:
        editor.go_to(step.id)
        window.workspace.wizard.side.views.picked.emit("sheet")
        QTest.qWait(400)
        for number in range(EDITS_A_STEP):
            drawn.clear()
            start, before = time.perf_counter(), editor.character
            editor.edit("Edit", lambda now, number=number: change(now, number))
            # Lays out and paints, and leaves the timers that start the preview for the loop below.
            app.sendPostedEvents()
            app.sendPostedEvents()
            assert editor.character != before
            updates.append(time.perf_counter() - start)
            longest = 0
            while not drawn:
                turn = time.perf_counter()
                app.processEvents()
                longest = max(longest, time.perf_counter() - turn)
                time.sleep(0.0005)
                assert turn - start < 10, "the preview never came"
            previews.append(drawn[0] - start)
            waits.append(longest)
    window.close()
    yield Figure("edit to repainted numbers, 95th percentile", percentile(updates) * 1000, 16)
    yield Figure("edit to new preview, 95th percentile", percentile(previews) * 1000, 100)
    yield Figure(
        "longest that the preview holds up a key, 95th percentile", percentile(waits) * 1000, 16
    )
