import io
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace

from core.cli.main import main


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())
