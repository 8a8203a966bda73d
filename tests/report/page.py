"""A rendered report, for a test to read."""

import re

from bs4 import BeautifulSoup


class Page:
    """A rendered report, as its reader sees it."""

    def __init__(self, html):
        self.soup = BeautifulSoup(html, "html.parser")
        self.equations = [words(equation) for equation in self.soup.select(".equation")]
        self.text = words(self.soup.body)

    def table(self, caption):
        """The first table with these words in its caption, as {first cell: {heading: cell}}."""
        box = next(box for box in self.soup.select(".table") if caption in words(box.p))
        heads = [words(cell) for cell in box.select("thead tr:last-child th")]
        rows = [[words(cell) for cell in row.select("td")] for row in box.select("tbody tr")]
        return {row[0]: dict(zip(heads, row, strict=True)) for row in rows}

    def reading(self, coefficient):
        return next(words(item) for item in self.soup.select("li") if item.b and words(item.b) == coefficient)


def words(element):
    return re.sub(r"\s+", " ", spelled(element)).strip()


def spelled(element):
    """Its text, with formulas on one line: hat(y) = 2 x_1^2 + (a + b) / sqrt(n)."""
    if element.name is None:
        return element.get_text()
    parts = [spelled(child) for child in element.children]
    held = [f"({part.strip()})" if " " in part.strip() else part for part in parts]
    match element.name:
        case "mo" if element.text in "=+−×<>≤≥≠≈±" and element.get("rspace") != "0":
            return f" {element.text} "
        case "mspace":
            return " "
        case "mover" if element.get("accent"):
            return f"{element['class'][1]}({parts[0]})"
        case "mfrac":
            return " / ".join(held)
        case "msqrt":
            return f"sqrt({''.join(parts)})"
        case "msub" | "munder" | "msubsup" | "munderover":
            return f"{parts[0]}_{'^'.join(held[1:])}"
        case "msup" | "mover":
            return f"{parts[0]}^{held[1]}"
    return "".join(parts)
