"""The parts of a Word file, zipped so that the same report gives the same bytes."""

import io
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.package import OpcPackage
from docx.opc.packuri import PackURI
from docx.opc.part import Part

from regreport.report.formats.word.ooxml import legal

DATE = datetime(2000, 1, 1, tzinfo=UTC)
LONGEST_PROPERTY = 255  # characters
PARTS = {
    "styles": (CONTENT_TYPE.WML_STYLES, RELATIONSHIP_TYPE.STYLES),
    "numbering": (CONTENT_TYPE.WML_NUMBERING, RELATIONSHIP_TYPE.NUMBERING),
    "settings": (CONTENT_TYPE.WML_SETTINGS, RELATIONSHIP_TYPE.SETTINGS),
    "footer": (CONTENT_TYPE.WML_FOOTER, RELATIONSHIP_TYPE.FOOTER),
}


class _Document(Part):
    """Other parts are linked to it before its own XML is known."""

    xml = b""

    @property
    def blob(self) -> bytes:
        return self.xml


class Package:
    """It starts empty, since python-docx's own blank document brings a theme and hundreds of coloured styles."""

    def __init__(self) -> None:
        self._package = OpcPackage()
        self._document = _Document(PackURI("/word/document.xml"), CONTENT_TYPE.WML_DOCUMENT_MAIN)
        self._package.relate_to(self._document, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
        self._images: dict[bytes, str] = {}

    def add(self, name: str, xml: bytes) -> str:
        """Returns the id by which the document refers to it."""
        content, relationship = PARTS[name]
        return self._document.relate_to(Part(PackURI(f"/word/{name}.xml"), content, xml), relationship)

    def add_image(self, raw: bytes, kind: str) -> str:
        if raw not in self._images:
            image = Part(PackURI(f"/word/media/image{len(self._images) + 1}.{kind}"), f"image/{kind}", raw)
            self._images[raw] = self._document.relate_to(image, RELATIONSHIP_TYPE.IMAGE)
        return self._images[raw]

    def describe(self, title: str, authors: list[str], language: str) -> None:
        core = self._package.core_properties
        core.title, core.author, core.language = (
            legal(text)[:LONGEST_PROPERTY] for text in (title, "; ".join(authors), language)
        )
        core.last_modified_by = core.author
        core.created = core.modified = DATE

    def save(self, document: bytes) -> bytes:
        self._document.xml = document
        stamped, steady = io.BytesIO(), io.BytesIO()
        self._package.save(stamped)
        with ZipFile(stamped) as source, ZipFile(steady, "w") as target:
            for name in source.namelist():
                entry = ZipInfo(name)  # dated 1980
                entry.create_system = 0
                target.writestr(entry, source.read(name), ZIP_STORED if "/media/" in name else ZIP_DEFLATED)
        return steady.getvalue()
