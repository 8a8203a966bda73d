import pytest

from regreport.report.templating.arrange import printed

ORDER = ["cover", "fit", "anova?", "checks", "traces?", "appendix"]


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ("", "cover fit checks appendix"),
        ("default traces", "cover fit checks traces appendix"),
        ("anova default figures", "cover fit anova checks appendix figures"),
        ("default cover model", "cover fit checks appendix"),
        ("traces model cover", "traces fit checks cover"),
        ("default indices", "cover fit checks indices appendix"),
        ("model anova", "fit checks anova"),
    ],
)
def test_an_optional_section_is_printed_in_its_place_when_it_is_named(chosen, expected):
    assert printed(ORDER, chosen.split(), ["fit", "anova", "checks", "indices"].__contains__) == expected.split()
