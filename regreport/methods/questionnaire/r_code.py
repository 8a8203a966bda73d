"""A questionnaire's respondents, and the validity and reliability of its scales."""

from pathlib import Path

from regreport.methods.questionnaire.results import questionnaire_of, scales_of
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.slots import ProcedureCode
from regreport.report.formats.r.text import number, string


def keep_answers(s: Script) -> None:
    """The items are judged as they were scored, whatever the later steps do to them."""
    s.add(f"{_answers(s)} <- {s.dat}" if _answers(s) != s.dat else None)


def _answers(s: Script) -> str:
    items = {item for scale in s.data.scales.values() for item in scale.items}
    return s.variable("answers") if items & {*s.spec.data.derive, *s.spec.data.drop} else s.dat


def questionnaire(s: Script) -> None:
    if not s.data.scales:
        return
    s.section("questionnaire")
    s.add(*(f"table({s.column(name, s.dat)})" for name in questionnaire_of(s.results)["respondents"]))
    rows = "" if _answers(s) == s.dat else f"rownames({s.dat}), "
    for name, scale in s.data.scales.items():
        if "skipped" in scales_of(s.results)[name]:
            continue
        s.note("scale", name=name)
        s.add(f"items <- na.omit({_answers(s)}[{rows}{s.names(scale.items)}])")
        for item in scale.reverse:
            s.add(f"{s.column(item, 'items')} <- {number(sum(scale.range or ()))} - {s.column(item, 'items')}")
        corrected = ", corrected = TRUE" if s.spec.data.validity == "corrected" else ""
        s.add(f"item_analysis(items, {string(name)}, {number(s.spec.alpha)}{corrected})")
        if scales_of(s.results)[name]["categories"]:
            limits = f", c({', '.join(map(number, scale.range))})" if scale.range else ""
            s.add(f"score_categories(items{limits})")


SLOTS = ProcedureCode(
    packages={},
    helpers=Path(__file__).with_suffix(".R"),
    after_scoring=keep_answers,
    of_data=questionnaire,
    of_model=None,
)
