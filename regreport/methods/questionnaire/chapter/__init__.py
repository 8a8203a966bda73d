"""A questionnaire's respondents, and the validity and reliability of its scales."""

from regreport.methods.questionnaire.chapter.respondents import answers, respondents
from regreport.methods.questionnaire.chapter.scales import instrument_doubts, reliability, validity
from regreport.report.slots import ProcedureChapter, Theory
from regreport.report.writing import Parts

FORMULAS = {
    "questionnaire.validity": [r"r = \frac{t}{\sqrt{t^2 + n - 2}}"],
    "questionnaire.reliability": [r"\alpha = \frac{q}{q - 1} \left(1 - \frac{\sum s_j^2}{s_T^2}\right)"],
}
SLOTS = ProcedureChapter(
    parts=Parts(
        {"respondents": respondents, "validity": validity, "reliability": reliability, "item_answers": answers}
    ),
    concerns="data",
    topic="scales",
    is_used=lambda w: bool(w.spec.data.scales),
    theory=Theory(lambda w, used: {"questionnaire": [[topic] for topic in FORMULAS]}, FORMULAS),
    doubts=instrument_doubts,
)
