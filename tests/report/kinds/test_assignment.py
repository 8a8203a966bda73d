import re
from typing import get_args

import numpy as np
import pytest

from regreport.core.assumptions import ASSUMPTIONS, CHECKS
from regreport.methods import FITS
from regreport.report.document.catalogue import PLACEHOLDER, load_catalogue
from regreport.report.kinds.assignment import topics
from regreport.report.kinds.assignment.theory import displayed, works
from regreport.report.kinds.assignment.topics import FORMULAS
from regreport.spec.model import CRITERIA, Method, SearchMethod, Select, StandardErrors
from tests.methods.cases import CASES, table

x, z, noise = np.random.default_rng(1).normal(size=(3, 40))
DATA = {"x": x, "z": z, "g": list("ab") * 20, "y": 20 + 2 * x + noise, "event": (x + noise > 0) * 1}
SECTIONS = ["objectives", "theory", "method", "references"]


@pytest.fixture
def assignment(report):
    def render(models, language="en", text=None, sections=SECTIONS, **spec):
        settings = {"sections": [*sections, "reproduction"], "text": text or {}}
        return report({"models": models, "data": {}, **spec, "report": settings}, DATA, language)

    return render


def entries(page):
    return [entry.get_text() for entry in page.soup.select(".references p")]


def items(page, index):
    return [item.get_text().strip() for item in page.soup.select("ol")[index].select("li")]


def test_every_registered_method_has_its_theory():
    groups = {
        "fits": [fit for fit, can in FITS.items() if not can.is_panel],  # a panel's theory covers its three together
        "tests": CHECKS,
        "assumptions": ASSUMPTIONS,
        "errors": get_args(StandardErrors),
        "selection": get_args(Method),
        "search": get_args(SearchMethod),
        "criteria": [*CRITERIA, *get_args(Select.model_fields["by"].annotation)],
    }
    needed = {f"theory.{group}.{name}" for group, names in groups.items() for name in names}
    needed |= {f"method.selections.{method}" for method in get_args(Method)}
    assert needed - load_catalogue("en").keys() == set()


def test_every_work_is_cited_and_every_formula_is_introduced():
    catalogue = load_catalogue("en")
    cited = {key for name, text in catalogue.items() if name.startswith("theory.") for key in PLACEHOLDER.findall(text)}
    assert works().keys() <= cited
    assert all(f"bibliography.edition.{work['edition']}" in catalogue for work in works().values() if "edition" in work)
    assert all(f"theory.{topic}" in catalogue and displayed(topic).pieces for topic in FORMULAS)


@pytest.mark.parametrize("fit", FITS)
def test_the_references_are_exactly_the_works_cited(report, fit):
    page = report(CASES[fit] | {"tests": "all", "report": {"sections": [*SECTIONS, "reproduction"]}}, table())
    theory = page.text[page.text.index("Theory") : page.text.index("Steps of the analysis")]
    cited = set(re.findall(r"[(;] ?([A-Z]\w+)(?: & \w+| et al\.)?, (\d{4})", theory))
    assert sorted(re.match(r"(\w+),.*?\((\d{4})\)", entry).groups() for entry in entries(page)) == sorted(cited)
    assert ("Least squares minimizes" in theory) == (fit in ("ols", "cochrane_orcutt"))


def test_references_are_in_apa_style_and_order_with_the_users_last(assignment):
    page = assignment("y ~ x", tests=["breusch_pagan", "breusch_godfrey"], text={"references": "Abdi (2020)."})
    assert entries(page)[1].startswith("Breusch, T. S. (1978). ")
    assert entries(page)[2] == (
        "Breusch, T. S., & Pagan, A. R. (1979). A simple test for heteroscedasticity and random coefficient "
        "variation. Econometrica, 47(5), 1287–1294."
    )
    assert entries(page)[-2].endswith("(2012). Introduction to linear regression analysis (5th ed.). Wiley.")
    assert entries(page)[-1] == "Abdi (2020)."


def test_without_the_theory_nothing_is_cited(assignment):
    assert "References" not in assignment("y ~ x", sections=["method", "references"]).text


def test_only_what_was_used_is_covered(assignment):
    simple = assignment("y ~ x").text
    assert "Simple linear regression" in simple
    assert not re.search("VIF|dummy|interaction|AIC|Box|Cross-validation", simple)  # the VIF is skipped
    model = {"formula": "y ~ x * g + I(z^2)", "standard_errors": "hc3", "transform": "box_cox"}
    rich = assignment(model, cross_validation=4).text
    for words in ("Multiple linear", "VIF", "dummy", "An interaction", "Powers of", "HC3", "Box & Cox", "in 4 folds"):
        assert words in rich
    assert "HC0" not in rich


def test_the_steps_follow_the_spec(assignment):
    models = {"small": "y ~ x", "picked": {"formula": "y ~ x + z", "select": {"method": "backward", "by": "bic"}}}
    page = assignment(models, alpha=0.1, choose="press", tests=["runs"], data={"split": {"train": 0.75, "test": 0.25}})
    assert "significance level of 10%" in page.text
    assert (
        "They were then fitted by linear regression. Predictors were selected by backward elimination, on the basis of "
        "BIC. The best model was chosen by PRESS."
    ) in page.text
    assert "The assumptions were checked with the runs test." in page.text


def test_one_line_has_its_own_formulas(assignment):
    line, plane = (" ".join(assignment(formula).equations) for formula in ("y ~ x", "y ~ x + z"))
    assert "b_1 = " in line and "X" not in line
    assert "b_1 = " not in plane and "X" in plane


@pytest.mark.parametrize("keys", [{}, {"predict": {"rows": [{"x": 0, "z": 0}]}}, {"hypotheses": {"A": "x", "B": "z"}}])
def test_each_objective_has_one_answer(assignment, keys):
    page = assignment("y ~ x + z", sections=["objectives", "conclusion"], **keys)
    assert len(items(page, 0)) == len(items(page, 1)) >= 3


def test_objectives_and_answers_follow_the_hypotheses(assignment):
    hypotheses = {"Hb": {"term": "z"}, "Ha": {"term": "x", "direction": "negative"}}
    page = assignment("y ~ x + z + g", sections=["objectives", "conclusion"], hypotheses=hypotheses)
    assert items(page, 0)[:2] == [
        "To test Hb: z has an effect on y.",
        "To test Ha: x has a negative effect on y.",
    ]
    assert items(page, 1)[1].startswith("The effect of x on y is positive and significant, opposite")
    assert "(Ha is not supported)" in items(page, 1)[1]
    assert not re.search(r"\bg\b", " ".join([*items(page, 0), *items(page, 1)]))


def test_the_users_objectives_replace_ours_and_their_theory_follows_it(assignment):
    assert items(assignment("y ~ x"), 0)[0] == "To find out whether y is associated with x, and by how much."
    page = assignment("y ~ x", text={"objectives": "1. To learn.", "theory": "Our own theory."})
    assert items(page, 0) == ["To learn."]
    assert page.text.index("Belsley") < page.text.index("Our own theory.") < page.text.index("Steps of")


def test_indonesian_has_its_own_citations_marks_and_vocabulary(assignment):
    model = {"formula": "y ~ x", "fit": "huber"}
    text = assignment(model, "id").text
    assert "Montgomery dkk., 2012" in text and "c = 1,345" in text
    text = assignment({"robust": model, "plain": "y ~ x + g"}, "id-ipb", tests="all").text
    theory = text[: text.index("Tahapan Analisis")]
    assert not re.search("variabel|observasi|residual|varians|standar error|outlier", theory, re.IGNORECASE)


def test_a_procedures_theory_follows_the_estimators_whatever_the_order_of_registration(assignment, monkeypatch):
    usual = assignment("y ~ x * z", sections=["theory"]).soup.main.get_text()
    monkeypatch.setattr(topics, "METHODS", dict(reversed(topics.METHODS.items())))
    assert "moderat" in usual
    assert assignment("y ~ x * z", sections=["theory"]).soup.main.get_text() == usual
