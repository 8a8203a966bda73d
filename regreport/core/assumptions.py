"""The assumptions of a model, and the tests that judge each. `engine/checks/` has a function for every test."""

from dataclasses import dataclass

ASSUMPTIONS = (
    "linearity",
    "normality",
    "constant_variance",
    "independence",
    "independent_units",
    "no_collinearity",
    "no_outliers",
    "zero_mean",
    "calibration",
)
NOT_NAMED = "not_named"  # a reason for giving a test no say in the verdict
NOT_FOR_THIS_FIT = "not_for_this_fit"  # a reason for skipping a test
FOR_ANOTHER_FIT = "for_another_fit"  # the same, for a test that another method runs itself
SEVERAL_SERIES = "several_series"  # another, and one for giving no verdict: the data is a panel
ZONES = ("positive", "inconclusive_positive", "none", "inconclusive_negative", "negative")  # of Durbin-Watson, 0 to 4
EXACT_BELOW = 100  # rows, as in R
SHAPIRO_MOST_ROWS = 5000
SPSS_CORRECTS_BELOW = 50  # rows, in the runs test
MAIN_SHARE = 0.5 + 1e-9  # of a coefficient's variance; the margin keeps an exact half from passing by rounding error
STRONG_INDEX = 30  # of condition, by Belsley's rule of thumb


@dataclass(frozen=True)
class Check:
    assumption: str
    stand_in: str | None = None  # runs in its place among the default tests when there are too many rows
    companion: str | None = None  # runs beside it when no valid test of the assumption does
    is_blunt: bool = False  # it can miss a plain departure, so among the default tests its companion always runs
    by_name_only: bool = False  # `all` prints it, and only a spec that names it lets it decide
    is_own: bool = False  # only a fit that lists it in its capabilities runs it, by `FittedModel.own_test`


CHECKS = {
    "reset": Check("linearity"),
    "lack_of_fit": Check("linearity", companion="reset", is_blunt=True),
    "shapiro_wilk": Check("normality", stand_in="jarque_bera"),
    "kolmogorov_smirnov": Check("normality", companion="lilliefors"),
    **dict.fromkeys(("lilliefors", "anderson_darling", "jarque_bera"), Check("normality")),
    **dict.fromkeys(("breusch_pagan", "white", "glejser", "park", "goldfeld_quandt"), Check("constant_variance")),
    **dict.fromkeys(
        ("breusch_pagan_original", "cook_weisberg", "spearman"), Check("constant_variance", by_name_only=True)
    ),
    **dict.fromkeys(("durbin_watson", "breusch_godfrey", "runs"), Check("independence")),
    "bartlett": Check("constant_variance", is_own=True),
    "wooldridge": Check("independence", is_own=True),
    "pesaran_cd": Check("independent_units", is_own=True),
    "vif": Check("no_collinearity"),
    **dict.fromkeys(("bonferroni_outlier", "grubbs", "chi_square_outlier"), Check("no_outliers")),
    "zero_mean": Check("zero_mean"),
    "hosmer_lemeshow": Check("calibration", is_own=True),
}
USUAL_TESTS = ["reset", "shapiro_wilk", "breusch_pagan", "durbin_watson", "vif"]
TEMPLATE_TESTS = {  # where a template's readers expect others
    "thesis": ["kolmogorov_smirnov", "vif", "glejser", "durbin_watson", "runs", "lack_of_fit"],
    "tutorial": ["reset", "shapiro_wilk", "kolmogorov_smirnov", "lilliefors", "breusch_pagan", "durbin_watson", "vif"],
}


def tests_to_run(listed: list[str] | None, template: str, own: tuple[str, ...] = ()) -> list[str]:
    """`own` are the usual tests of the fit, if it has any."""
    if listed is None:
        return [*own] or TEMPLATE_TESTS.get(template, USUAL_TESTS)
    return [name for name in CHECKS if name in own or not CHECKS[name].is_own] if "all" in listed else listed
