"""The baselines for printing. As a script: one pydantic model and one page, in Muster's fonts."""

import io
import sys
from pathlib import Path

from pydantic import BaseModel
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FONTS = ("RobotoCondensed-Regular", "RobotoCondensed-Bold")


class Person(BaseModel):
    name: str
    skills: dict[str, int]


def load_fonts():
    for name in FONTS:
        path = Path(__file__).resolve().parents[2] / "resources" / "fonts" / f"{name}.ttf"
        pdfmetrics.registerFont(TTFont(f"Bare{name}", str(path)))


def bare_pages(pages, text="Small Arms"):
    """Each has 300 strings and 150 boxes."""
    out = io.BytesIO()
    canvas = Canvas(out)
    for _ in range(pages):
        for half, name in enumerate(FONTS):
            canvas.setFont(f"Bare{name}", 9)
            for n in range(half * 150, half * 150 + 150):
                canvas.drawString(30 + n % 5 * 110, 810 - n // 5 * 13, f"{text} {n}")
        for n in range(150):
            canvas.rect(100 + n % 5 * 110, 810 - n // 5 * 26, 8, 8)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


if __name__ == "__main__":
    load_fonts()
    person = Person.model_validate({"name": "Small Arms", "skills": {"dodge": 3}})
    Path(sys.argv[1]).write_bytes(bare_pages(1, person.name))
