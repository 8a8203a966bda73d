"""A questionnaire's respondents, and the validity and reliability of its scales."""

from regreport.methods.questionnaire.chapter.answers import answers
from regreport.methods.questionnaire.chapter.respondents import respondents
from regreport.methods.questionnaire.chapter.scales import item_statistics, reliability, validity
from regreport.methods.questionnaire.chapter.verdict import instrument_answer, instrument_doubts
from regreport.report.slots import ProcedureChapter, Theory
from regreport.report.writing import Parts

VALIDITY = {"total": "questionnaire.validity", "corrected": "questionnaire.corrected"}
RELIABILITY = "questionnaire.reliability"
FORMULAS = {
    **{topic: [r"r^* = \frac{t}{\sqrt{t^2 + n - 2}}"] for topic in VALIDITY.values()},
    RELIABILITY: [r"\alpha = \frac{q}{q - 1} \left(1 - \frac{\sum s_j^2}{s_T^2}\right)"],
}
SLOTS = ProcedureChapter(
    parts=Parts(
        {
            "respondents": respondents,
            "validity": validity,
            "reliability": reliability,
            "item_answers": answers,
            "item_statistics": item_statistics,
        }
    ),
    concerns="data",
    topic="scales",
    is_used=lambda w: bool(w.spec.data.scales),
    theory=Theory(lambda w, used: {"questionnaire": [[VALIDITY[w.spec.data.validity]], [RELIABILITY]]}, FORMULAS),
    doubts=instrument_doubts,
    answer=instrument_answer,
)
