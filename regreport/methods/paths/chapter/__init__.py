"""A path analysis in a report. Each equation keeps its own chapter; this is what is said of them together."""

from regreport.methods.paths.chapter import checks, verdict
from regreport.methods.paths.chapter.section import path_analysis
from regreport.report.slots import ProcedureChapter, SystemChapter, Theory
from regreport.report.writing import Parts

FORMULAS = {
    "paths.model": [r"z = i_1 + a x + e_1", r"y = i_2 + c' x + b z + e_2"],
    "paths.sobel": [r"z_S = \frac{a b}{\sqrt{b^2 s_a^2 + a^2 s_b^2}}"],
    "paths.residual": [r"e_j = \sqrt{1 - R_j^2}", r"R_m^2 = 1 - e_1^2 e_2^2 \cdots e_q^2"],
}
TOPICS = [["paths.model"], ["paths.sobel", "paths.bootstrap"], ["paths.kinds"], ["paths.residual"]]
SLOTS = ProcedureChapter(
    parts=Parts({"path_analysis": path_analysis}),
    concerns="model",
    topic="path_analysis",
    is_used=lambda w: bool(w.spec.path_analysis),
    theory=Theory(lambda w, used: {"model": TOPICS}, FORMULAS),
    doubts=checks.system_doubts,
    system=SystemChapter(
        introduction=verdict.introduction,
        question=verdict.question,
        findings=verdict.findings,
        fit=verdict.fit,
        warnings=verdict.warnings,
        closing=verdict.closing,
        trust=checks.trust,
        decisive=checks.decisive,
        aims=verdict.aims,
        one_page=verdict.one_page,
    ),
)
