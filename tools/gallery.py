"""Remakes the pictures of the templates in docs/images. It needs Poppler's pdftoppm."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

import regreport

ROOT = Path(__file__).parent.parent
COVER = {"authors": [{"name": "Nama Mahasiswa", "id": "0123456"}], "course": "Analisis Regresi", "year": 2027}
# The example, its language, and the pages to show.
PICTURES = {
    "assignment": ("supervisor", "id", (1, 8, 12)),
    "thesis": ("kuesioner", "id", (7, 11, 18)),
    "tutorial": ("sim1", "en", (5, 6, 7)),
    "summary": ("prestige", "en", (1,)),
}


def page_picture(pdf: Path, number: int) -> Image.Image:
    stem = pdf.with_name(f"page-{number}")
    subprocess.run(["pdftoppm", "-png", "-r", "80", "-singlefile", "-f", str(number), pdf, stem], check=True)
    return ImageOps.expand(ImageOps.expand(Image.open(stem.with_suffix(".png")), 1, "grey"), 4, "white")


def main() -> None:
    for template, (example, language, numbers) in PICTURES.items():
        overrides = {"report.template": template} | ({"report.cover": COVER} if template == "assignment" else {})
        with tempfile.TemporaryDirectory() as folder:
            written = regreport.run(ROOT / "specs" / f"{example}.yaml", overrides=overrides).write(
                folder, "pdf", language
            )
            pages = [page_picture(written[-1], number) for number in numbers]
        picture = Image.new("RGB", (sum(page.width for page in pages), pages[0].height))
        for place, page in enumerate(pages):
            picture.paste(page, (place * page.width, 0))
        picture.save(ROOT / "docs" / "images" / f"{template}.png", optimize=True)


if __name__ == "__main__":
    main()
