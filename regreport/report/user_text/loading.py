"""Reads the user's texts and their pictures, and finds each fault on its own line."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Key, Problem, Problems, refuse
from regreport.report import maths
from regreport.report.templating.images import read_image
from regreport.report.user_text.live import check_live
from regreport.report.user_text.passage import LIVE_VALUE, Passage, Span, parse_passage
from regreport.spec.fields import Language
from regreport.spec.limits import MAX_PROSE
from regreport.spec.load import LoadedSpec
from regreport.spec.texts import GivenText, TextSlot
from regreport.system.files import decode, read_bytes

Texts = Mapping[TextSlot, Mapping[Language, Passage]]

MAX_IMAGES = 30  # in all the texts
MAX_FORMULAS = 1000  # in one text
MAX_COLUMNS = 30
IMAGE_PIXELS = 1600
REMOTE = re.compile(r"[a-zA-Z][\w+.-]+:|[/\\]{2}")


def load_texts(loaded: LoadedSpec, results: Mapping[str, object] | None, problems: Problems) -> Texts:
    """Without results, only what needs none is checked."""
    reader = _Reader(loaded, results, problems)
    texts: dict[TextSlot, dict[Language, Passage]] = {}
    for slot, versions in loaded.spec.report.text.items():
        read: dict[GivenText, Passage] = {}  # most texts are the same in every language
        for language, source in versions.items():
            if source not in read:
                read[source] = reader.passage(source, ("report", "text", slot, language))
        texts[slot] = {language: read[source] for language, source in versions.items()}
    return texts


def check_markdown(loaded: LoadedSpec, text: Mapping[Language, str], key: Key, problems: Problems) -> None:
    """For a text that students read, which must show no result."""
    for language, written in text.items():
        passage = parse_passage(written)
        spans = passage.shown_spans()
        if any("{{" in span.written for span in spans) or any(t.type == "image" for t in passage.inline_tokens()):
            problems.add((*key, language), "this text cannot hold a `{{ }}` or a picture", "remove it")
            continue
        with problems.at(*key, language):
            for span in spans:
                _check_syntax(span)


@dataclass(frozen=True)
class _Origin:
    """Where a text is written: all of a file, or the stretch of the spec that starts at its key."""

    key: Key
    file: str
    written: str
    first_line: int = 1

    def position(self, text: str, offset: int) -> tuple[int, int] | None:
        """YAML may have folded and unindented the text, but its fifth `$` is still the fifth as written."""
        parts = self.written.split(text[offset], (earlier := text.count(text[offset], 0, offset)) + 1)
        if len(parts) < earlier + 2:
            return None
        above = self.written[: len(self.written) - len(parts[-1]) - 1].split("\n")
        return self.first_line + len(above) - 1, len(above[-1]) + 1


class _Reader:
    def __init__(self, loaded: LoadedSpec, results: Mapping[str, object] | None, problems: Problems) -> None:
        self.loaded, self.results, self.problems = loaded, results, problems
        self.images: dict[Path, str] = {}

    def passage(self, source: GivenText, key: Key) -> Passage:
        text, folder = source.text, self.loaded.folder
        if source.file:
            path = folder / source.file
            with self.problems.at(*key, "file"):
                text = _read_text(path)
            passage, folder = parse_passage(text), path.parent
            origin = _Origin(self.loaded.document.as_written(key), str(path), passage.text)
        else:
            passage, origin = parse_passage(text), self._in_spec(key)
        with self.problems.at(*key):
            _check_size(passage)
            for span in passage.shown_spans():
                self._check(span, passage, origin)
            self._embed(passage, folder, origin)
        return passage

    def _in_spec(self, key: Key) -> _Origin:
        document = self.loaded.document
        key = document.as_written(key)
        line, column = start = document.positions.get(key, (0, 0))
        end, _ = min((place for place in document.positions.values() if place > start), default=(None, 0))
        lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", self.loaded.text)[line - 1 : end] if line else []
        return _Origin(key, document.file, " " * column + "\n".join(lines)[column:], line)

    @contextmanager
    def _at(self, origin: _Origin, passage: Passage, offset: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            line, column = (offset >= 0 and origin.position(passage.text, offset)) or (0, 0)
            file = origin.file if line else ""  # without one, the spec's document places it at its key
            self.problems.extend(Problem(p.cause, p.hint, origin.key, file, line, column) for p in error.problems)

    def _check(self, span: Span, passage: Passage, origin: _Origin) -> None:
        for live in re.finditer(LIVE_VALUE, span.written):
            with self._at(origin, passage, span.offset + live.start()):
                check_live(live["live"], self.results)
        with self._at(origin, passage, span.offset):
            _check_syntax(span)

    def _embed(self, passage: Passage, folder: Path, origin: _Origin) -> None:
        addresses = (str(token.attrs["src"]) for token in passage.inline_tokens() if token.type == "image")
        for address in dict.fromkeys(addresses):
            name = unquote(passage.restored(address))
            with self._at(origin, passage, passage.text.rfind("![", 0, max(passage.text.find(name), 0))):
                passage.images[address] = self._image(folder, name)

    def _image(self, folder: Path, name: str) -> str:
        if REMOTE.match(name):
            raise refuse("a picture cannot come from an address", "save it beside the text, and give its file's name")
        if (path := folder / name) not in self.images:
            if len(self.images) == MAX_IMAGES:
                raise refuse(phrase("the texts have more than {most} pictures", most=MAX_IMAGES), "use fewer")
            self.images[path] = ""  # one that fails counts too
            self.images[path] = read_image(folder, name, IMAGE_PIXELS)
        return self.images[path]


def _check_syntax(span: Span) -> None:
    if span.kind == "unclosed":
        hint = "add `}}` after the path" if span.written == "{{" else "close it before the next blank line"
        raise refuse(phrase("a `{written}` is not closed", written=span.written), hint)
    if span.kind != "live":
        span.formula(lambda _: maths.number("0"))


def _read_text(path: Path) -> str:
    raw = read_bytes(path, 4 * MAX_PROSE)
    text = decode(raw, str(path)).removeprefix("\ufeff") if raw else ""
    if "\0" in text:
        raise refuse(phrase("`{path}` is not a text file", path=path), "save it as plain text, in UTF-8")
    if len(text) > MAX_PROSE:
        cause = phrase(
            "`{path}` has {count:,} characters, more than the limit of {most:,}",
            path=path,
            count=len(text),
            most=MAX_PROSE,
        )
        raise refuse(cause, "shorten it")
    return text


def _check_size(passage: Passage) -> None:
    if sum(span.kind in ("inline", "display") for span in passage.shown_spans()) > MAX_FORMULAS:
        raise refuse(phrase("this text has more than {most:,} formulas", most=MAX_FORMULAS), "shorten it")
    if sum(token.type == "image" for token in passage.inline_tokens()) > MAX_IMAGES:
        raise refuse(phrase("this text has more than {most} pictures", most=MAX_IMAGES), "use fewer")
    columns = 0
    for token in passage.tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if columns > MAX_COLUMNS:
            raise refuse(
                phrase("a table in this text has more than {most} columns", most=MAX_COLUMNS), "split it in two"
            )
