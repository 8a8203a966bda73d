"""The default questions on a path analysis. None asks for a bootstrap limit, which another program would not repeat."""

from regreport.grading.slots import Draft, ProcedureQuestions
from regreport.methods.paths.results import ends_key, paths_of
from regreport.results.whole import Results


def drafts(results: Results) -> list[tuple[Draft, str]]:
    if "path_analysis" not in results:
        return []
    route, effect = next(iter(paths_of(results)["indirect"].items()))
    indirect = "path_analysis.indirect.{term}"
    return [
        (Draft("indirect", f"{indirect}.estimate", points=2), route),
        (Draft("sobel", f"{indirect}.sobel.statistic", points=2), route),
        (Draft("total_effect", "path_analysis.total.{term}.estimate"), ends_key(effect)),
        (Draft("total_r2", "path_analysis.total_r2"), ""),
    ]


SLOTS = ProcedureQuestions(
    drafts=drafts,
    defined={
        "path_effects": r"path_analysis/(direct|indirect|total)/.*",
        "sobel": r"path_analysis/.*/sobel/.*",
        "bootstrap": r"path_analysis/(indirect|total)/.*/(bootstrap/.*|significant|mediation)",
        "total_r2": r"path_analysis/total_r2",
    },
)
