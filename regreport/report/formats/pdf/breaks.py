"""Where a printed line may break. The HTML and the Word file keep their words whole, to be searched and copied."""

import re

# Hyphenation by rule breaks Indonesian words wrongly, so only these long terms are broken, and only here.
TERMS = (
    *("hetero-skedas-tisitas", "homo-skedas-tisitas", "multi-kolinea-ritas", "auto-korelasi", "signi-fikansi"),
    *("inde-penden", "ber-distribusi", "ber-pengaruh", "meng-gunakan", "menun-jukkan", "mem-perlihat-kan"),
    *("hetero-scedas-ticity", "homo-scedas-ticity", "multi-collinear-ity", "auto-correlation"),
)
BROKEN = {term.replace("-", ""): term.replace("-", "\N{SOFT HYPHEN}") for term in TERMS}
PARAGRAPH = re.compile(r'<(p|li) class="(?:even|note)\b.*?</\1>', re.DOTALL)
# A user's name for something, or a tag, is matched first and left as it is.
TERM = re.compile(rf"<(span|code)\b.*?</\1>|<[^>]*>|{'|'.join(BROKEN)}", re.DOTALL)


def with_breaks(page: str) -> str:
    """A justified line then need not gape before a long term, and a fraction such as 4/n stays on one line."""

    def marked(paragraph: re.Match[str]) -> str:
        text = TERM.sub(lambda found: BROKEN.get(found[0], found[0]), paragraph[0])
        return text.replace("/<i>", "/\N{WORD JOINER}<i>")

    return PARAGRAPH.sub(marked, page)
