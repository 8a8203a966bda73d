"""The merged cells of an OpenDocument sheet, which the workbook library does not give."""

from xml.parsers import expat

TABLE = "urn:oasis:names:tc:opendocument:xmlns:table:1.0 "

Range = tuple[tuple[int, int], tuple[int, int]]  # the row and column of its first cell and of its last, from 0


def merged_ranges(content: bytes, sheet: str) -> list[Range]:
    """Equal rows or cells are written once with a count, and the cells that a merged one covers keep their places."""
    ranges: list[Range] = []
    is_wanted, row, next_row, column = False, 0, 0, 0

    def enter(tag: str, attributes: dict[str, str]) -> None:
        nonlocal is_wanted, row, next_row, column

        def count(name: str) -> int:
            return int(attributes.get(f"{TABLE}number-{name}", 1))

        if tag == f"{TABLE}table":
            is_wanted, next_row = attributes.get(f"{TABLE}name") == sheet, 0
        elif is_wanted and tag == f"{TABLE}table-row":
            row, next_row, column = next_row, next_row + count("rows-repeated"), 0
        elif is_wanted and tag in (f"{TABLE}table-cell", f"{TABLE}covered-table-cell"):
            if (height := count("rows-spanned")) > 1:
                ranges.append(((row, column), (row + height - 1, column + count("columns-spanned") - 1)))
            column += count("columns-repeated")

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = enter
    parser.Parse(content, True)
    return ranges
