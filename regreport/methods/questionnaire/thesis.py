"""What a thesis's discussion says of a variable that is a questionnaire's score."""

from regreport.methods.questionnaire.chapter.answers import discussed
from regreport.report.sections.hypotheses.slots import ProcedureThesis

SLOTS = ProcedureThesis(on_column=discussed, on_interaction=None)
