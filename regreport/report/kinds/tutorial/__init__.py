"""Each statistic worked out with this data's own numbers, and exercises."""

from regreport.report.document.parts import Parts
from regreport.report.kinds.tutorial.course import guide, worked_assumptions, worked_model, worked_predictions
from regreport.report.kinds.tutorial.exercises import answers, questions

PARTS = Parts(
    {"guide": guide, "exercises": questions, "answer_key": answers},
    {"worked_model": worked_model, "worked_assumptions": worked_assumptions, "worked_predictions": worked_predictions},
)
