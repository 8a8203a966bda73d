"""The three fits side by side, the tests that choose among them, and the choice."""

from collections.abc import Callable, Sequence
from math import copysign

from regreport.methods.panel.chapter.estimates import omitted_names, why_omitted
from regreport.methods.panel.chapter.wording import Page
from regreport.methods.panel.results import ChoiceTest, Judged, Kind, Omitted, TestName
from regreport.report.kinds.thesis.claims import against
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.names import column_name
from regreport.report.slots import nothing
from regreport.report.writing import UNDEFINED, Block, Cell, Facts, Markup, Row, Subsection, TableBlock, paragraph
from regreport.results.model import is_tested

KINDS: tuple[Kind, ...] = ("pooled", "fixed_effects", "random_effects")
# The fits of H0 and of H1.
RIVALS: dict[TestName, tuple[Kind, Kind]] = {
    "chow": ("pooled", "fixed_effects"),
    "hausman": ("random_effects", "fixed_effects"),
    "lagrange_multiplier": ("pooled", "random_effects"),
}
Working = Callable[[TestName], Sequence[Block]]


def choice(page: Page, working: Working = nothing) -> list[Subsection]:
    """A lesson gives the `working` of a test. Nothing, if the spec names the fit."""
    if not (tests := page.panel.get("tests")):
        return []
    fits, ran = _side_by_side(page), {name: test for name, test in tests.items() if "skipped" not in test}
    table = _table(page, ran) if ran else None
    reasons = dict.fromkeys(test["skipped"] for test in tests.values() if "skipped" in test)
    opening = paragraph(
        page.say("choice.table", table=table.ref) if table else None,
        *_without_absorbed(page, ran),
        page.say("choice.classical") if table and "clusters" in page.entry else None,
        *(page.say(f"choice.skipped.{reason}") for reason in reasons),
    )
    parts = [_test(page, name, ran[name], working(name)) for name in RIVALS if name in ran]
    chosen = Subsection(page.say("choice.chosen"), [paragraph(*why_chosen(page))])
    # If fixed effects are chosen, the reason comes with their equation.
    absent = (
        [] if page.kind == "fixed_effects" else why_omitted(page, _absorbed(page), page.panel["fits"]["fixed_effects"])
    )
    about = paragraph(page.say("fits.about"), page.say("fits.table", table=fits.ref), *absent, _agreement(page))
    return [
        Subsection(page.say("fits.title"), [about, fits]),
        Subsection(page.say("choice.title"), [opening, *([table] if table else []), *parts, chosen]),
    ]


def _absorbed(page: Page) -> dict[str, Omitted]:
    """The columns that only fixed effects cannot estimate."""
    fits = page.panel["fits"]
    return {key: one for key, one in fits["fixed_effects"]["omitted"].items() if key not in fits["pooled"]["omitted"]}


def _without_absorbed(page: Page, ran: dict[TestName, ChoiceTest]) -> list[Markup | None]:
    """Why the degrees of freedom are not those of the textbook."""
    if not (absorbed := _absorbed(page)) or "chow" not in ran:
        return []
    count, df = page.w.numbers.count, ran["chow"]["df1"]
    names = omitted_names(page, absorbed, page.panel["fits"]["fixed_effects"])
    return [
        page.listed("chow.fewer", names, usual=count(df + len(absorbed)), df=count(df)),
        page.say("hausman.fewer", df=count(ran["hausman"]["df"])) if "hausman" in ran else None,
    ]


def _side_by_side(page: Page) -> TableBlock:
    w, n = page.w, page.w.numbers
    fits = {kind: page.panel["fits"][kind] for kind in KINDS if kind in page.panel["fits"]}
    everything = [row for fit in fits.values() for row in (fit["constant"], *fit["coefficients"].values())]
    decimals = n.decimals_of((row["estimate"], row["std_error"]) for row in everything)

    def cells(row: Judged | None) -> list[str]:
        if not row:
            return [UNDEFINED, UNDEFINED]
        return [n.estimated(decimals, row["estimate"], row["std_error"])[0], w.p_cell(row["p_value"])]

    rows: list[Row] = [[page.say("heads.constant"), *(c for fit in fits.values() for c in cells(fit["constant"]))]]
    for column in page.columns:
        rows.append(
            [page.title(column), *(c for f in fits.values() for c in cells(f["coefficients"].get(column.name)))]
        )
    dashes = w.dashes(rows, "panel_fit.fits.omitted")
    rows.append([*w.heads("r2"), *(cell for fit in fits.values() for cell in (n.fixed(fit["r2"], n.digits or 4), ""))])
    pair = w.heads("panel_fit.heads.coefficient", "p")
    heads: Row = [*w.heads("variable"), *(Cell(head, group=page.called(kind)) for kind in fits for head in pair)]
    listed = {column.name for column in page.columns}
    is_cut = any(column.term and column.name not in listed for column in page.model.columns)
    notes = [page.say("fits.r2"), dashes, page.say("fits.folded") if is_cut else None, robust_note(w, page.name)]
    return w.table(page.caption("fits"), heads, rows, notes=notes)


def _agreement(page: Page) -> Markup | None:
    """Whether the choice matters to the findings."""
    fits, verdicts = page.panel["fits"].values(), dict[Markup, set[float]]()
    for column in page.columns:
        rows = [fit["coefficients"][column.name] for fit in fits if column.name in fit["coefficients"]]
        signs = {copysign(row["significant"], row["estimate"] or 0) for row in rows if row["significant"] is not None}
        verdicts[column_name(page.w, column)] = signs  # zero where it is not significant
    differing = [name for name, found in verdicts.items() if len(found) > 1]
    return page.listed("fits.differ", differing) or (
        page.say("fits.agree") if any(verdicts.values()) and is_tested(page.entry) else None
    )


def _table(page: Page, ran: dict[TestName, ChoiceTest]) -> TableBlock:
    w, n, rows = page.w, page.w.numbers, list[Row]()
    for name, test in ran.items():
        df = n.count(test["df"]) if "df" in test else f"{n.count(test['df1'])}; {n.count(test['df2'])}"
        statistic, critical = against(w, test["statistic"], test["critical"])
        favoured = page.called(RIVALS[name][test["rejects"]])
        rows.append([page.say(f"{name}.row"), statistic, df, critical, w.p_cell(test["p_value"]), favoured])
    heads = w.heads("tests.heads.test", "statistic", "df", "panel_fit.heads.critical", "p", "panel_fit.heads.favoured")
    hausman = ran.get("hausman", {})
    value = n.statistic(-(hausman["statistic"] or 0)) if hausman.get("negative") else None
    return w.table(
        page.caption("choice"), heads, rows, notes=[page.say("hausman.note", value=value) if value else None]
    )


def _test(page: Page, name: TestName, test: ChoiceTest, working: Sequence[Block]) -> Subsection:
    w = page.w
    hypotheses = Facts([(w.say(f"heads.{key}"), page.say(f"{name}.{key}")) for key in ("h0", "h1")])
    outcome = "rejected" if test["rejects"] else "kept"
    statistic, critical = against(w, test["statistic"], test["critical"])
    figures = {"symbol": page.say(f"{name}.symbol"), "value": statistic, "critical": critical}
    flaw = "negative" if test.get("negative") else None if test.get("positive_definite", True) else "indefinite"
    other = test.get("auxiliary", {})
    second = None if "rejects" not in other else "confirmed" if other["rejects"] == test["rejects"] else "contradicted"
    decision = paragraph(
        page.say(f"hausman.{flaw}") if flaw else None,
        page.say(f"choice.{outcome}", p=w.p(test["p_value"]), **figures),
        page.say(f"hausman.{second}", p=w.p(other["p_value"])) if second else None,
        page.say(f"{name}.{outcome}") if second != "contradicted" else None,
    )
    return Subsection(page.say(f"{name}.title"), [paragraph(page.say(f"{name}.about")), hypotheses, *working, decision])


def why_chosen(page: Page) -> list[Markup | None]:
    chow, hausman, multiplier = (page.panel["tests"][name].get("rejects") for name in RIVALS)
    if chow is None or hausman is None:
        key = "untested" if chow is not None or multiplier is not None else "exact"
    elif page.kind == "random_effects":
        key = "random_by_lm" if not chow else "random_by_all" if multiplier else "random_by_chow"
    else:
        key = page.kind
    return [page.say(f"choice.because.{key}"), doubt_of_choice(page), page.say("choice.used")]


def doubt_of_choice(page: Page) -> Markup | None:
    """Where Hausman's test speaks against the fit that the rule picks, or cannot be trusted."""
    hausman = page.panel.get("tests", {}).get("hausman", {})
    if page.kind == "random_effects" and hausman.get("rejects"):
        return page.say("choice.biased")
    other = hausman.get("auxiliary", {}).get("rejects")
    is_deciding = page.panel.get("tests", {}).get("chow", {}).get("rejects")
    return page.say("choice.unsure") if is_deciding and other not in (None, hausman.get("rejects")) else None
