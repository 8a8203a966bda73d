"""The manual agrees with the code: its generated pages, its links and its specs."""

import re
import shutil
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from markdown_it.token import Token

import regreport
from tools.reference import FOLDER, anchor, pages

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def name(page: Path) -> str:
    return page.relative_to(ROOT).as_posix()


def tokens(page: Path) -> list[Token]:
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


@cache
def anchors(page: Path) -> list[str]:
    found = tokens(page)
    return [anchor(found[place + 1].content) for place, token in enumerate(found) if token.type == "heading_open"]


def links(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each link or picture that stays in the repository."""
    targets = [
        child.attrs.get("href", child.attrs.get("src")) for token in tokens(page) for child in token.children or []
    ]
    parts = [target.partition("#") for target in targets if target and "://" not in target]
    return [((page.parent / file).resolve() if file else page, heading) for file, _, heading in parts]


def sample_specs() -> list:
    """Whole specs that read the examples' data."""
    return [
        pytest.param(token.content, id=f"{name(page)}:{token.map[0] + 1}")
        for page in PAGES
        for token in tokens(page)
        if token.info == "yaml" and re.search(r"(data|path): data/", token.content)
    ]


def test_generated_pages_are_current():
    stale = [file for file, text in pages().items() if (FOLDER / file).read_text(encoding="utf-8") != text]
    assert stale == [], "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_resolve(page):
    broken = [(file, part) for file, part in links(page) if not file.exists() or (part and part not in anchors(file))]
    assert broken == []


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    assert set(PAGES) - {file for file, _ in links(index)} == {ROOT / "README.md", index}


@pytest.mark.parametrize("spec", sample_specs())
def test_specs_on_sample_data_have_no_problem(spec, tmp_path):
    shutil.copytree(ROOT / "specs" / "data", tmp_path / "data")
    (tmp_path / "spec.yaml").write_text(spec, encoding="utf-8")
    assert regreport.check(tmp_path / "spec.yaml") == []
