"""A short spec for a file that was just dropped on the page."""

from pathlib import PurePath

from regreport.data.guessing.first_model import LONGEST_KEY, short_names
from regreport.results.plain import Json
from regreport.web.form.yaml_text import block, scalar
from regreport.web.replies import Preview
from regreport.web.words import Words


def bare_spec(file_name: str) -> str:
    return f"data: {scalar(file_name)}\n"


def first_spec(file_name: str, preview: Preview, language: str = "id") -> str:
    """From the preview of its `bare_spec`. It has no model if the file is unreadable or holds nothing to explain."""
    headers = [column["name"] for column in preview.columns]
    renamed = short_names(headers)
    data: Json = {"path": file_name}
    if renamed:
        by_position = any(len(scalar(header)) > LONGEST_KEY for header in renamed)
        data["rename"] = [renamed.get(header, header) for header in headers] if by_position else renamed
        data["labels"] = {new: " ".join(old.split())[:LONGEST_KEY] for old, new in renamed.items()}
    title = Words(language).say("form.first_title", name=PurePath(file_name).stem)
    sections: list[Json] = [{"title": title, "language": language}, {"data": data}]
    if preview.first_formula:
        sections.append({"models": {"formula": preview.first_formula}})
    return "\n".join("".join(f"{line}\n" for line in block(section, 0)) for section in sections)
