"""The further figures of the thesis template."""

from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import number


def thesis_figures(u: Subject) -> None:
    s, m, entry = u.s, u.m, u.entry
    if u.model.method.name != "linear" or not u.model.fit.df_residual or u.model.fit.is_perfect:
        return
    s.note("table_values")
    s.add(f"qt({number(1 - s.spec.alpha / 2)}, df.residual({m}))")
    if entry["f"]:
        s.add(f"qf({number(1 - s.spec.alpha)}, {entry['f']['df1']}, df.residual({m}))")
    if entry["f"] and entry["contributions"]:
        s.note("contributions")
        s.add(f"contributions({m})")
        s.add(f"term_contributions({m})" if any(len(term.columns) > 1 for term in u.model.terms) else None)
        s.add(f"c(R = sqrt(summary({m})$r.squared))")
    if entry.get("excluded"):
        s.note("excluded")
        s.add(f"excluded_variables({m}, . ~ {u.terms(u.model.candidates.terms)})")
