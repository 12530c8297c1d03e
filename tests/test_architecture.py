"""What import-linter and ruff cannot hold."""

import ast
from graphlib import TopologicalSorter

import pytest

from tests import ROOT

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("core", "gui")
    for path in (ROOT / top).rglob("*.py")
}


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imported(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{each.name}" for each in node.names)
            yield from (name if name in SOURCES else node.module for name in names)


def test_no_imports_form_a_cycle_counting_those_in_functions_and_for_typing():
    graph = {name: SOURCES.keys() & set(imported(path)) for name, path in SOURCES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES)


@pytest.mark.parametrize("top", ["core", "gui"])
def test_at_most_five_modules_lie_outside_a_folder(top):
    assert len(list((ROOT / top).glob("*.py"))) <= 5


@pytest.mark.parametrize("top", ["core", "gui"])
def test_the_tests_folders_mirror_the_source(top):
    folders = [path.parent for path in (ROOT / "tests" / top).rglob("__init__.py")]
    assert [
        each for each in folders if not (ROOT / each.relative_to(ROOT / "tests")).is_dir()
    ] == []


def is_truth(node):
    called = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("bool", "any", "all")
    negated = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return called or negated or isinstance(node, ast.Compare)


def test_nothing_is_multiplied_by_a_truth():
    assert [
        f"{name}:{node.lineno}"
        for name, path in SOURCES.items()
        for node in nodes(path)
        if isinstance(getattr(node, "op", None), ast.Mult) and isinstance(node, ast.BinOp)
        if is_truth(node.left) or is_truth(node.right)
    ] == []


def test_only_the_windows_registry_imports_by_name_which_no_linter_can_follow():
    importing = [name for name, path in SOURCES.items() if "importlib" in imported(path)]
    assert [name for name in importing if name.startswith("gui")] == ["gui.registry"]


def test_each_folder_of_the_window_says_what_it_holds():
    packages = (ROOT / "gui").rglob("__init__.py")
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in packages}
    assert [path for path, tree in trees.items() if not ast.get_docstring(tree)] == []


def test_only_text_size_calls_into_qt_privately():
    calling = [name for name, path in SOURCES.items() if "ctypes" in imported(path)]
    assert [name for name in calling if name.startswith("gui")] == ["gui.widgets.text_size"]


def test_only_the_pen_reaches_into_reportlab():
    reaching = [
        name
        for name, path in SOURCES.items()
        for node in nodes(path)
        if "_doc" in (getattr(node, "attr", None), getattr(node, "value", None))
    ]
    assert reaching == ["core.output.pdf.pen"]
