"""A data file from the web."""

import codecs
import re
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.data.reading.read import SIGNATURES, SUFFIXES
from regreport.system.web_requests import download

SHEET = re.compile(
    r"https?://docs\.google\.com/(?:a/[^/]+/)?spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]+)"
    r"(?:/(?:edit|view|preview|htmlview|pubhtml|pub)?/?)?([?#].*)?"
)
MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|!--|\?xml|(html|head|body|meta|script|title|div|form)[\s>])", re.I)
BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # as on the web, they overrule a label
READ_AS_FILES = ("utf-8", "ascii", "iso8859-1", "cp1252")  # and servers put these on any text, by default


def downloaded(address: str, as_workbook: bool) -> tuple[str, bytes]:
    """Its name tells only the format, since any part of the address may be secret."""
    content, media_type, charset = download(export_link(address, as_workbook))
    suffix = PurePosixPath(urlsplit(address).path).suffix.lower()
    if charset and suffix != ".dta" and not content.startswith((*SIGNATURES, *BYTE_ORDER_MARKS)):
        content = _as_utf8(content, charset)
    # Some scripts label a CSV file as HTML, so the label alone does not decide.
    if MARKUP.match(content[:2000]) or ("html" in media_type and re.search(rb"</\w+>", content[:100_000])):
        hint = "use the address of the file itself; share a Google Sheet with anyone who has the link, or publish it"
        raise refuse("the address gives a web page, such as a login page, and not data", hint)
    if not content.strip():
        raise refuse("the address gives an empty file", "check it, or try again later")
    is_json = "json" in media_type and content[:100].lstrip().startswith((b"[", b"{"))
    return f"download{'.json' if is_json else suffix if suffix in SUFFIXES else ''}", content


def _as_utf8(content: bytes, charset: str) -> bytes:
    """The charset is in no file that is kept, so the bytes themselves must be ones that the reader understands."""
    try:
        return content if codecs.lookup(charset).name in READ_AS_FILES else content.decode(charset).encode()
    except LookupError:  # such as `binary`, which names no charset
        return content
    except UnicodeError:
        cause = phrase("the server says that its answer is in {charset}, and it is not", charset=charset)
        raise refuse(cause, "download the file yourself") from None


def export_link(address: str, as_workbook: bool = False) -> str:
    """A Google Sheet's link opens its editor. This gives the tab that it shows, or the workbook to choose one from."""
    sheet = SHEET.fullmatch(address)
    if not sheet or "output=" in (sheet[3] or ""):
        return address
    published, key, settings = sheet.groups("")
    link = f"https://docs.google.com/spreadsheets/d/{published}{key}/{'pub?output' if published else 'export?format'}"
    kept = dict(re.findall(r"[?#&](resourcekey|gid)=([\w-]+)", settings))
    extra = "".join(f"&{name}={value}" for name, value in kept.items() if name != "gid" or not as_workbook)
    return f"{link}={'xlsx' if as_workbook else 'csv'}{extra}"
