"""A questionnaire's items and questions, as its form words them."""

import re

from regreport.methods.questionnaire.results import ScaleResult
from regreport.report.naming import exact
from regreport.report.writing import Markup, Writer
from regreport.spec.fields import pick

WORD = re.compile(r"[^\W\d_]{2,}")
NUMBERING = re.compile(r"^[A-Za-z]{0,3}[._]?\d[\d._]*[.):]?\s+(?=[A-Z])")  # as in "1. ..." or "Y.2 ..."
# Forms give these words capitals. Any other word may be a name, which needs its own.
TRAIT = re.compile(
    r"(?i)(\s*\b(jenis|kelamin|usia|umur|pendidikan|terakhir|pekerjaan|masa|lama|kerja|bekerja|pendapatan|penghasilan"
    r"|per|bulan|status|pernikahan|jabatan|domisili|angkatan|semester|gender|sex|age|education|occupation|income)\b)+"
)
YES_OR_NO = re.compile(r"(?i)(apakah|pernahkah|do|did|have|are|is) .+\?")
SENTENCE_CASE = re.compile(r"[A-Z][a-z]+ [a-z]")  # whose capital comes only from standing first
LONGEST_TITLE = 4  # words; a longer header is a question


def statement(w: Writer, item: str) -> str:
    """Its label, or else the header that `rename` replaced, unless that is just another code."""
    label = pick(w.spec.data.labels.get(item, {}), w.language)
    if label and label.casefold() != item.casefold():
        return label
    text = _header(w, item)
    return text if len(WORD.findall(text)) > 1 and " " in text else ""


def quoted(w: Writer, item: str, scale: ScaleResult) -> Markup:
    """Its code, with its statement if it has one."""
    key = "item_answers.quoted_reversed" if item in scale["reverse"] else "item_answers.quoted"
    words = statement(w, item)
    return w.say(key, item=exact(item), statement=words.rstrip(".")) if words else exact(item)


def trait(w: Writer, column: str) -> Markup:
    """What a sentence calls a column that groups the respondents: its label, or else the form's own heading."""
    header = _header(w, column)
    is_title = WORD.fullmatch(header.replace(" ", "")) and len(header.split()) <= LONGEST_TITLE
    title = header if is_title and len(header) >= len(column) else column
    if column in w.spec.data.labels:
        return w.column(column)
    if YES_OR_NO.fullmatch(question := header or column):
        return w.say("respondents.question", question=question)
    if SENTENCE_CASE.match(title):
        return Markup.escape(title[0].lower() + title[1:])
    return Markup.escape(title.lower()) if TRAIT.fullmatch(title) else exact(title)


def _header(w: Writer, column: str) -> str:
    return NUMBERING.sub("", next((old for old, new in w.analysis.data.renamed.items() if new == column != old), ""))
