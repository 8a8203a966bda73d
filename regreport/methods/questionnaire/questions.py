"""The definitions that a question sheet gives for a questionnaire's figures."""

from regreport.grading.slots import ProcedureQuestions

DEFINED = {
    "validity": r"data/scales/.*/(r|p_value|r_critical)",
    "valid_item": r"data/scales/.*/valid",
    "reliability": r"data/scales/.*/reliable",
}
SLOTS = ProcedureQuestions(drafts=lambda results: [], defined=DEFINED)
