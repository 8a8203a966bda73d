"""The chosen model's response against each predictor, where that is a rate or a cross-tabulation."""

from regreport.report.formats.r.subject import Subject
from regreport.results.scatter import exposure


def relations(u: Subject) -> None:
    s, data = u.s, u.s.results["data"]
    if "rate" in data and (per := exposure(u.model)):
        rate, response = u.own("rate"), u.code(u.model.formula.response)
        s.note("rate")
        s.add(f"{rate} <- with({s.dat}, {data['rate']['per']} * {response} / ({u.code(per)}))", f"summary({rate})")
        s.add(f'round(cor({rate}, numbers, use = "pairwise.complete.obs"), 6)')
    if (found := data.get("cross_tables")) and (found["means"] or found["counts"]):
        rows, y = u.own("fitted_rows"), u.own("category")
        s.note("cross_tables")
        s.add(f"{y} <- model.response(model.frame({u.m}))", f"{rows} <- {u.rows}[names({y}), ]")
        for name in found["means"]:
            s.add(f"tapply({s.column(name, rows)}, {y}, mean)", f"tapply({s.column(name, rows)}, {y}, sd)")
        for name in found["counts"]:
            s.add(f"table({s.column(name, rows)}, {y})")
