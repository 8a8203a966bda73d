"""A questionnaire in an assignment."""

from regreport.grading.slots import ProcedureQuestions

SLOTS = ProcedureQuestions(
    defined={"validity": r"data/scales/.*/(r|p_value|valid|r_critical)", "reliability": r"data/scales/.*/reliable"}
)
