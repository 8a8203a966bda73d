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


class Package:
    """It starts empty, since python-docx's own blank document brings a theme and hundreds of coloured styles."""

    def __init__(self) -> None:
        self._linked: list[tuple[str, Part]] = []  # the parts that the document refers to, and how
        self._images: dict[bytes, str] = {}

    def add(self, name: str, xml: bytes) -> str:
        """Returns the id by which the document refers to it."""
        content, relationship = PARTS[name]
        return self._link(relationship, Part(PackURI(f"/word/{name}.xml"), content, xml))

    def add_image(self, raw: bytes, kind: str) -> str:
        if raw not in self._images:
            image = Part(PackURI(f"/word/media/image{len(self._images) + 1}.{kind}"), f"image/{kind}", raw)
            self._images[raw] = self._link(RELATIONSHIP_TYPE.IMAGE, image)
        return self._images[raw]

    def _link(self, relationship: str, part: Part) -> str:
        self._linked.append((relationship, part))
        return f"rId{len(self._linked)}"

    def save(self, xml: bytes, title: str, authors: list[str], language: str) -> bytes:
        package, document = OpcPackage(), Part(PackURI("/word/document.xml"), CONTENT_TYPE.WML_DOCUMENT_MAIN, xml)
        package.relate_to(document, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
        for number, (relationship, part) in enumerate(self._linked, 1):
            document.load_rel(relationship, part, f"rId{number}")
        core = package.core_properties
        core.title, core.author, core.language = (
            legal(text)[:LONGEST_PROPERTY] for text in (title, "; ".join(authors), language)
        )
        core.last_modified_by = core.author
        core.created = core.modified = DATE
        stamped, steady = io.BytesIO(), io.BytesIO()
        package.save(stamped)
        with ZipFile(stamped) as source, ZipFile(steady, "w") as target:
            for name in source.namelist():
                entry = ZipInfo(name)  # dated 1980
                entry.create_system = 0
                target.writestr(entry, source.read(name), ZIP_STORED if "/media/" in name else ZIP_DEFLATED)
        return steady.getvalue()
