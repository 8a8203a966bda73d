"""Every example in every template and language, read against its own results."""

import re

import lxml.html
import pytest

import regreport
from regreport.cli.examples import lone_examples
from regreport.core.bundled import bundled
from regreport.report.figures.draw import Painter
from regreport.spec.fields import LANGUAGES
from regreport.spec.report import BUILT_IN

NOT_A_VALUE = re.compile(r"\b(?:nan|NaN|None|inf)\b|[{}]|@\w|\bp\s?=\s?[<>]|\bp = 0(?:[.,]0+)?(?![.,]?\d)")
ENGLISH = re.compile(
    r"\b(?:the|and|of|with|is|are|for|from|not(?!\.work)|each|Table|Figure|Intercept|TRUE|FALSE|variables?|test)\b"
)
NUMBER = re.compile(r"(−?)(\d[\d.,]*\d|\d)(?:\s?×\s?10(−?\d+))?")


def prose(page, without):
    root = lxml.html.fromstring(page).body
    for element in root.xpath(without):
        element.drop_tree()
    for element in root.xpath("//td | //th"):
        element.tail = " "
    return " ".join(root.text_content().split())


def printed_numbers(text, language):
    """Each as the lowest and the highest value that would be rounded to it."""
    decimal, group = (".", ",") if language == "en" else (",", ".")
    for sign, digits, power in NUMBER.findall(text):
        whole, _, decimals = digits.replace(group, "").partition(decimal)
        if decimal not in decimals:
            scale = 10.0 ** int(power.replace("−", "-") or 0)
            value, half = float(f"{whole}.{decimals}") * (-1 if sign else 1), 0.5000001 * 10 ** -len(decimals)
            yield (value - half) * scale, (value + half) * scale


def shows(text, value, language, error=0):
    """With two digits of the value, or of its standard error if that is larger."""
    bounds = printed_numbers(text, language)
    return any(low <= value <= high and high - low <= 0.11 * max(abs(value), error) for low, high in bounds)


@pytest.mark.parametrize("template", BUILT_IN)
@pytest.mark.parametrize("example", lone_examples())
def test_the_report_is_whole_and_holds_the_results(monkeypatch, example, template):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")
    run = regreport.run(bundled("specs") / f"{example}.yaml", overrides={"report.template": template})
    chosen, concluding = (
        run.results["models"][name] for name in (run.results["chosen"], run.results["conclusion"]["model"])
    )
    for language in LANGUAGES:
        page = run.html(language)
        text = prose(page, "//pre | //code")
        assert not NOT_A_VALUE.findall(text)
        if language != "en":
            assert not ENGLISH.findall(prose(page, "//pre | //code | //i | //*[@class='references']"))
        if concluding.get("r2"):
            assert shows(text, 100 * concluding["r2"], language)
        root = lxml.html.fromstring(page)
        ids = root.xpath("//@id")
        assert len(ids) == len(set(ids))
        assert {link[1:] for link in root.xpath("//a[starts-with(@href, '#')]/@href")} <= set(ids)
        assert all(root.xpath("//img/@alt"))
        if template != "summary":
            rows = [" ".join(cell.text_content() for cell in row) for row in root.xpath("//tbody/tr")]
            for row in chosen["coefficient_findings" if template == "thesis" else "coefficients"].values():
                wanted = [row[key] for key in ("estimate", "std_error") if row.get(key)]
                error = row.get("std_error") or 0
                assert any(all(shows(line, value, language, error) for value in wanted) for line in rows)
