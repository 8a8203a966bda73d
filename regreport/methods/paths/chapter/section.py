"""The section on the system: its diagram, its residual paths, and its indirect and total effects."""

from regreport.methods.paths.chapter.picture import diagram
from regreport.methods.paths.chapter.words import MOST_TOLD, Paths
from regreport.methods.paths.results import EffectSum, IndirectEffect, TotalEffect, ends_key
from regreport.report import maths
from regreport.report.maths.terms import Terms
from regreport.report.sections.hypotheses.claims import claims_of, decisions
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import UNDEFINED, Block, Cell, Equation, Markup, Row, Subsection, Writer, paragraph


def path_analysis(w: Writer) -> list[Block]:
    if not w.spec.path_analysis:
        return []
    p = Paths(w)
    parts = {"structure": structure, "indirect": indirect_effects, "total": total_effects}
    return [Subsection(p.say(f"headings.{key}"), write(p)) for key, write in parts.items()]


def structure(p: Paths) -> list[Block]:
    w, n, equations = p.w, p.w.numbers, p.found["equations"]
    rows: list[Row] = [
        [
            capital(w.model(name)),
            capital(p.label(one["response"])),
            n.share(one["r2"]),
            n.statistic(one["residual_path"]),
        ]
        for name, one in equations.items()
    ]
    heads = w.heads("model", "selection.heads.response", "paths.heads.r2", "paths.heads.residual")
    blocks: list[Block] = []
    if (figure := diagram(p)) and figure.images:
        unclear = [link for link in p.found["direct"].values() if link["significant"] is False and p.is_studied(link)]
        is_clear = all(link["significant"] for link in p.found["direct"].values())
        is_all = len(unclear) == sum(link["significant"] is False for link in p.found["direct"].values())
        seen = p.say("all_clear") if is_clear else p.on_routes("unclear" if is_all else "unclear_but_controls", unclear)
        blocks += [paragraph(p.say("diagram.opening", figure=figure.ref), seen), figure]
    if p.names:
        blocks += [paragraph(p.say("equations")), *(_equation(p, name) for name in equations)]
    table = w.table(p.say("residuals.caption"), heads, rows, 2)
    about = p.say("residuals.about", table=table.ref), p.say("residuals.total", r2=n.share(p.found["total_r2"]))
    return [*blocks, paragraph(*about, p.say("residuals.caution", y=p.labels(p.outcomes))), table]


def _equation(p: Paths, model: str) -> Equation:
    n, own = p.w.numbers, p.found["equations"][model]

    def symbol(name: str) -> maths.Maths:
        part, typeset = p.parts[name], Names(p.w, model).typeset
        return typeset.get(part.name) or Terms(n, typeset).expression(part.variable)

    terms = []
    for at, link in enumerate(link for link in p.found["direct"].values() if link["model"] == model):
        sign = "-" if link["standardized"] < 0 else "+" * bool(at)
        terms.append(
            maths.tex(rf"{sign} @b \, @x", b=n.statistic(abs(link["standardized"])), x=symbol(link["variables"][0]))
        )
    error = maths.tex(rf"+ @b \, e_{{{p.number(model)}}}", b=n.statistic(own["residual_path"]))
    return maths.display(maths.row(maths.tex("@y =", y=symbol(own["response"])), *terms, error))


def indirect_effects(p: Paths) -> list[Block]:
    w, n, effects = p.w, p.w.numbers, [*p.found["indirect"].values()]
    rows: list[Row] = []
    for effect in effects:
        (b, lower, upper), sobel = p.figures(effect), effect["sobel"]
        tested = p.amount(sobel["std_error"]), n.statistic(sobel["statistic"]), w.p_cell(sobel["p_value"])
        rows.append([capital(p.route(effect)), b + "*" * bool(effect["significant"]), *tested, lower, upper])
    heads: Row = [
        *w.heads("paths.heads.route", "paths.heads.effect"),
        *(Cell(head, group=p.say("heads.sobel")) for head in w.heads("std_error", "paths.heads.z", "p")),
        *(Cell(head, group=p.say("heads.bootstrap")) for head in w.heads("lower", "upper")),
    ]
    fewest = min(effect["bootstrap"]["draws"] for effect in effects)
    notes = [
        p.say("indirect.star") if any(effect["significant"] for effect in effects) else None,
        p.say("indirect.fewer", count=n.count(fewest)) if fewest < p.found["draws"] else None,
        w.dashes(rows),
    ]
    if is_tagged := any(map(p.tags, effects)):
        heads = [*w.heads("thesis.heads.hypothesis"), *heads]
        rows = [[p.tags(effect), *row] for effect, row in zip(effects, rows, strict=True)]
    table = w.table(p.say("indirect.caption"), heads, rows, 1 + is_tagged, notes)
    effects = [*filter(p.is_studied, effects)] or effects
    groups = p.found["groups"]
    method = paragraph(
        p.say("indirect.about", table=table.ref, draws=n.count(p.found["draws"])),
        p.say("indirect.grouped", groups=n.count(groups)) if groups else None,
    )
    differing = [e for e in effects if {e["significant"], e["sobel"]["significant"]} == {True, False}]
    is_same = all(e["significant"] == e["sobel"]["significant"] for e in effects)
    claims = [claim for claim in claims_of(w) if claim.form == "indirect"] if p.names else []
    verdicts = (
        p.on_routes("indirect.clear", [effect for effect in effects if effect["significant"]]),
        p.on_routes("indirect.unclear", [effect for effect in effects if effect["significant"] is False]),
        w.listed("paths.indirect.one_tailed", [claim.tag for claim in claims if claim.result["one_tailed"]]),
        *decisions(claims),
        p.say("indirect.agrees") if is_same else p.on_routes("indirect.differs", differing),
        p.on_routes("borderline", [effect for effect in effects if effect["borderline"]]),
    )
    example = max((p.found["indirect"][key] for key in p.pairs[0]["routes"]), key=lambda one: bool(one["significant"]))
    return [method, table, paragraph(_multiplied(p, example), *verdicts)]


def _multiplied(p: Paths, effect: IndirectEffect) -> Markup:
    """With the coefficients as their own tables print them."""
    w, links = p.w, [p.found["direct"][key] for key in p.links(effect)]

    def product(factors: list[str]) -> str:
        return "\u00a0× ".join(f"({factor})" if factor.startswith("−") else factor for factor in factors)

    return p.say(
        "indirect.multiplied",
        route=p.route(effect),
        product=product([w.estimated(link["model"], link["estimate"], link["std_error"])[0] for link in links]),
        b=p.figures(effect)[0],
        standardized=product([w.numbers.statistic(link["standardized"]) for link in links]),
        beta=w.numbers.statistic(effect["standardized"]),
    )


def total_effects(p: Paths) -> list[Block]:
    w, n = p.w, p.w.numbers
    rows: list[Row] = []
    totals = [total for total in p.found["total"].values() if total["routes"]]
    for total in totals:
        direct = p.found["direct"].get(ends_key(total))
        shares = direct, total["indirect"], total
        raw = [p.amount(direct["estimate"], direct["std_error"]) if direct else UNDEFINED]
        raw += [p.figures(total["indirect"])[0], p.figures(total)[0]]
        raw = [text + "*" * bool(one and one["significant"]) for text, one in zip(raw, shares, strict=True)]
        standardized = [n.statistic(one["standardized"]) if one else UNDEFINED for one in shares]
        rows.append([capital(p.route(total)), *raw, *standardized])
    kinds = w.heads("paths.heads.direct", "paths.heads.indirect", "total")
    heads: Row = [
        *w.heads("paths.heads.pair"),
        *(Cell(head, group=p.say(f"heads.{scale}")) for scale in ("raw", "standardized") for head in kinds),
    ]
    notes = [p.say("total.star", alpha=w.alpha), w.dashes(rows, "paths.total.no_path")]
    table = w.table(p.say("total.caption"), heads, rows, notes=notes)
    told = p.pairs[:MOST_TOLD]
    sums = [sentence for total in told for sentence in _sums(p, total)]
    kinds_found = p.mediations([total for total in told if total["mediation"] != "none"])
    return [paragraph(p.say("total.about", table=table.ref), *sums), table, paragraph(*kinds_found)]


def _sums(p: Paths, total: TotalEffect) -> list[Markup]:
    """The total effect, after the sum of the indirect ones if there are several."""

    def said(key: str, effect: TotalEffect | EffectSum) -> Markup:
        verdict = "clear" if effect["significant"] else "unclear"
        return p.say(f"{key}.{verdict}", **p.ends(total), evidence=p.evidence(effect))

    return [*([said("summed", total["indirect"])] if len(total["routes"]) > 1 else []), said("total", total)]
