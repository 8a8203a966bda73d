import pytest

from regreport.core.problems import InputError
from regreport.formula.parser import parse_expression, parse_formula


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("I(x/100000)", "I(x/1e+05)"),
        ("I(x*0.0001)", "I(x * 1e-04)"),
        ("I(.5*x+1.50)", "I(0.5 * x + 1.5)"),
        ("I(x*123456789012)", "I(x * 123456789012)"),
        ("I(x**2)", "I(x^2)"),
        ("a=='lo'", 'a == "lo"'),
        ("a%in%c(1,2)", "a %in% c(1, 2)"),
        ("log(`my var`,base=10)", "log(`my var`, base = 10)"),
        ("`x`", "x"),
        ("poly(x,2,raw=T)", "poly(x, 2, raw = T)"),
    ],
)
def test_an_expression_is_printed_as_r_prints_it(text, printed):
    assert str(parse_expression(text)) == printed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("y + x", "not a formula"),
        ("y ~ x +", "ends too early"),
        ("y ~ log(x", "missing `\\)`"),
        ("y ~ x ~ z", "only one"),
        ("y ~ lgo(x)", "did you mean `log`"),
        ("y ~ system('ls')", "no function `system`"),
        ("y ~ d$x", "name alone"),
        ("y ~ I(1 < x < 5)", "cannot be chained"),
        ("y ~ I(x = 1, 2)", "too many arguments"),
        ("y ~ ifelse(x, 1)", "needs its argument `no`"),
        ("y ~ I(x * 1e999)", "too large"),
        pytest.param("y ~ " + "(" * 500 + "x" + ")" * 500, "operations deep", id="deep"),
    ],
)
def test_a_bad_formula_is_explained(text, message):
    with pytest.raises(InputError, match=message):
        parse_formula(text)
