"""Writes templates/styles/maths-font.css: the signs that formulas use, cut from STIX Two Math.

    python tools/maths_font.py STIXTwoMath-Regular.ttf

The font is at https://github.com/stipub/stixfonts. Run this again after adding a sign to report/maths/symbols.py.
"""

import base64
import io
import sys

from fontTools import subset
from fontTools.ttLib import TTFont

from regreport.core.bundled import bundled
from regreport.report.maths import symbols

FAMILY = "Report Maths"  # a changed font must not pass for the original
NAMES_OF_FAMILY = (1, 3, 4, 6)
STYLESHEET = """\
/* Part of STIX Two Math. {copyright}. SIL Open Font License 1.1: https://scripts.sil.org/OFL */
@font-face {{ font-family: "{family}"; src: url(data:font/woff2;base64,{font}); }}
"""


def main(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    tables = (symbols.ITALIC, symbols.UPRIGHT, symbols.LARGE, symbols.BLACKBOARD)
    signs = {" ", "√", *symbols.OPERATORS, *(sign for table in tables for sign in table.values())}
    cutter = subset.Subsetter(
        subset.Options(layout_features=[], hinting=False, name_IDs=[0, 2, 13, 14, *NAMES_OF_FAMILY])
    )
    cutter.populate(text="".join(sorted(signs)))
    cutter.subset(font)
    for record in font["name"].names:
        if record.nameID in NAMES_OF_FAMILY:
            record.string = FAMILY.replace(" ", "") if record.nameID == 6 else FAMILY
    # A browser would hang the subscript of a β or a y below its tail, lower than those beside it.
    font["MATH"].table.MathConstants.SubscriptBaselineDropMin.Value = 0
    font.flavor, packed = "woff2", io.BytesIO()
    font.save(packed)
    encoded = base64.b64encode(packed.getvalue()).decode()
    stylesheet = STYLESHEET.format(copyright=font["name"].getDebugName(0), family=FAMILY, font=encoded)
    (bundled("templates") / "styles" / "maths-font.css").write_text(stylesheet)


if __name__ == "__main__":
    main(sys.argv[1])
