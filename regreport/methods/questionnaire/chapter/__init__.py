"""A questionnaire's respondents, and the validity and reliability of its scales."""

from regreport.methods.questionnaire.chapter.answers import answers
from regreport.methods.questionnaire.chapter.doubts import instrument_doubts
from regreport.methods.questionnaire.chapter.reliability import reliability
from regreport.methods.questionnaire.chapter.respondents import respondents
from regreport.methods.questionnaire.chapter.validity import validity
from regreport.report.document.parts import Parts
from regreport.report.slots import ProcedureChapter, Theory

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
