"""A short spec for a file that was just dropped on the page."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from regreport.data.guessing.first_model import Outline, guess_model, short_names
from regreport.formula.syntax import Name
from regreport.results.plain import Json
from regreport.web.form.yaml_text import block, scalar
from regreport.web.words import Words

LONGEST_KEY = 900  # YAML allows a key on one line 1,024 characters


def bare_spec(file_name: str) -> str:
    return f"data: {scalar(file_name)}\n"


def first_spec(file_name: str, preview: Json, language: str = "id") -> str:
    """It has no model if the file could not be read, or holds nothing to explain."""
    headers = [column["name"] for column in preview["columns"]]
    renamed = short_names(headers)
    names = {header: renamed.get(header, header) for header in headers}
    data: Json = {"path": file_name}
    if renamed:
        by_position = any(len(scalar(header)) > LONGEST_KEY for header in renamed)
        data["rename"] = list(names.values()) if by_position else renamed
        data["labels"] = {new: " ".join(old.split())[:LONGEST_KEY] for old, new in renamed.items()}
    title = Words(language).say("form.first_title", name=PurePath(file_name).stem)
    sections: list[Json] = [{"title": title, "language": language}, {"data": data}]
    if formula := first_formula(preview["columns"], preview["row_count"], names):
        sections.append({"models": {"formula": formula}})
    return "\n".join("".join(f"{line}\n" for line in block(section, 0)) for section in sections)


def first_formula(columns: Sequence[Json], rows: int, new_names: Mapping[str, str]) -> str:
    """Guessed from the headers, since a short name has lost a mark such as "(Y)"."""
    missing = {column["name"]: column["missing"] for column in columns}
    outlines = {
        column["name"]: Outline(
            "number" if column["type"] == "integer" else column["type"],
            0 if column["type"] == "boolean" else column["level_count"],
            column["distinct"],
            column["is_identifier"],
            "unsound" if column["has_problem"] else "",
        )
        for column in columns
    }
    # A preview does not say which rows are incomplete, so this counts as if no two gaps shared a row.
    guess = guess_model(outlines, lambda names: rows - sum(missing[name] for name in names))
    if not guess:
        return ""
    response, *predictors = (str(Name(new_names[name])) for name in (guess.response, *guess.predictors))
    return f"{response} ~ {' + '.join(predictors) or 1}"
