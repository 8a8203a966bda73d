"""What a lab report holds besides its results: objectives, theory, method and references."""

from regreport.report.document.parts import Parts
from regreport.report.kinds.assignment import plan, theory

PARTS = Parts(
    {"objectives": plan.objectives, "theory": theory.theory, "method": plan.steps, "references": theory.references}
)
