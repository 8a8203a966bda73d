"""The page in the system's Chromium, used as a student would use it."""

import io
import re
import shutil
from statistics import linear_regression

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from tests.web.serving import HOURS, MARKS, SEMICOLON_CSV, served

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PATIENCE = 60_000  # milliseconds; other tests may have the cores
# Without figures, which take most of a report's time.
SPEC = """\
title: First
language: en
data:
  path: nilai.csv
  rename:
    Jam Belajar: jam
models:
  formula: nilai ~ jam  # my own note
report:
  sections: [cover, summary, data, coefficients, conclusion]
  figures: []
"""
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no chromium or google-chrome on PATH")


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    expect.set_options(timeout=PATIENCE)
    with served(temporary=tmp_path_factory.mktemp("temporary")) as (_, url), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        tab = browser.new_page(viewport={"width": 1400, "height": 700}, locale="en-GB")
        tab.set_default_timeout(PATIENCE)
        tab.faults = []
        tab.on("pageerror", lambda error: tab.faults.append(error))
        tab.on("console", lambda message: "Content Security" in message.text and tab.faults.append(message.text))
        tab.on("request", lambda request: request.url.startswith(url) or tab.faults.append(request.url))
        tab.goto(url)
        yield tab


@pytest.fixture
def blank(tab):
    """Whatever a test does, the page raises no error, breaks no policy and asks for nothing from elsewhere."""
    yield tab
    tab.unroute_all(behavior="ignoreErrors")
    faults, tab.faults = tab.faults, []
    assert faults == []


@pytest.fixture
def page(blank):
    if not blank.input_value("#editor"):
        blank.evaluate(DROP, ["nilai.csv", SEMICOLON_CSV.decode()])
    blank.fill("#editor", SPEC)
    blank.locator("#editor").blur()
    settled(blank)
    blank.get_by_role("tab", name="Analysis").click()
    return blank


def settled(page, state="current"):
    expect(page.locator("body")).to_have_attribute("data-report", state)


def report(page):
    return page.frame_locator("#report").locator("body")


def spec(page):
    return page.input_value("#editor")


def unfold(page, group):
    if page.get_attribute(f"[data-group={group}]", "open") is None:
        page.click(f"[data-group={group}] > summary")


def hold(page, route):
    """The page's next request of this kind is answered, but the page is not told until `fulfill` is called."""
    held = []
    page.route(f"**/{route}?*", lambda asked: held.append((asked, asked.fetch())), times=1)

    def arrived():
        while not held:
            page.wait_for_timeout(20)
        asked, response = held[0]
        return lambda: asked.fulfill(response=response)

    return arrived


def test_from_a_semicolon_csv_to_a_pdf(blank):
    page = blank
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").press("Enter")
    chooser.value.set_files({"name": "nilai.csv", "mimeType": "text/csv", "buffer": SEMICOLON_CSV})
    expect(page.get_by_label("Response", exact=True)).to_have_value("nilai")
    page.get_by_role("checkbox", name="kelas").uncheck()

    page.get_by_role("tab", name="Data").click()
    expect(page.locator("#pane-data")).to_contain_text("semicolon")
    expect(page.locator(".columns tbody td:last-child")).to_have_text(["0", "0", "1"])
    page.get_by_label("Name: nilai").fill("skor")
    with page.expect_download() as download:  # with no wait for the report: the new name must be in the file
        page.get_by_role("button", name="PDF").click()
    text = " ".join(sheet.extract_text() for sheet in PdfReader(download.value.path()).pages)
    assert download.value.suggested_filename == "nilai.en.pdf"
    assert f"{linear_regression(HOURS, MARKS).slope:.3f}" in text
    assert "skor" in text


def test_breaking_and_mending_the_spec(page):
    page.fill("#editor", SPEC.replace("~ jam", "~ jan"))
    settled(page, "broken")
    expect(page.get_by_text("Out of date")).to_be_visible()
    expect(report(page)).to_contain_text("First")
    expect(page.locator("[data-download]:enabled")).to_have_count(0)
    expect(page.locator("#lines .faulty")).to_contain_text("formula:")

    page.get_by_role("button", name="Line 8").click()
    assert page.evaluate("editor.value.slice(0, document.activeElement.selectionStart).split('\\n').length") == 8
    page.fill("#editor", SPEC.replace("~ jam", "~ kelas"))
    settled(page)
    expect(page.get_by_text("Out of date")).to_be_hidden()
    expect(page.locator("#problems button, #lines .faulty, [data-download]:disabled")).to_have_count(0)
    expect(page.get_by_role("checkbox", name="kelas")).to_be_checked()
    expect(page.get_by_role("checkbox", name="jam")).not_to_be_checked()


def test_a_remedy_adds_its_model_and_undo_takes_it_back(page):
    page.frames[1].evaluate("scrollTo(0, 200)")
    page.wait_for_timeout(1500)  # Chromium notes the position in its history once a second
    page.get_by_role("button", name="Take the logarithm of nilai").first.click()
    settled(page)
    assert "log(nilai) ~ jam" in spec(page)
    assert "# my own note" in spec(page)
    expect(report(page)).to_contain_text("ln(nilai)")
    for _ in range(50):  # Chromium restores the position some time after the page has loaded
        if page.frames[1].evaluate("scrollY"):
            break
        page.wait_for_timeout(100)
    assert page.frames[1].evaluate("scrollY") == pytest.approx(200, abs=2)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#editor")).to_have_value(SPEC)


def test_a_late_answer_about_an_older_spec_is_not_shown(page):
    arrived = hold(page, "report")
    page.fill("#editor", SPEC.replace("~ jam", "~ jan"))
    release = arrived()
    page.fill("#editor", SPEC.replace("First", "Second"))
    settled(page)
    with page.expect_event("requestfinished"):
        release()
    page.wait_for_timeout(100)
    assert (page.get_attribute("body", "data-report"), page.inner_text("#problems")) == ("current", "")
    expect(report(page)).to_contain_text("Second")


def test_a_late_answer_does_not_overwrite_typing(page):
    arrived = hold(page, "edit")
    page.get_by_role("checkbox", name="kelas").check()
    release = arrived()
    page.fill("#editor", SPEC.replace("First", "Typed"))
    release()
    expect(page.locator("#editor")).to_have_value(SPEC.replace("First", "Typed").replace("~ jam", "~ jam + kelas"))
    settled(page)

    unfold(page, "report")
    arrived, title = hold(page, "view"), page.get_by_label("Title", exact=True)
    title.fill("Half ")
    release = arrived()
    page.keyboard.type("and")
    release()
    page.keyboard.type(" half", delay=30)
    expect(report(page)).to_contain_text("Half and half")
    expect(title).to_be_focused()


def test_a_reload_or_another_language_loses_nothing(page):
    unfold(page, "tests")
    page.get_by_label("Significance level").fill("0,1")
    page.reload()
    expect(page.locator("#editor")).to_have_value(re.compile("alpha: 0.1\n"))
    page.fill("#editor", broken := f"{SPEC}tests: [")
    page.get_by_role("link", name="Bahasa Indonesia").click()
    expect(page.get_by_text("1 masalah perlu diperbaiki")).to_be_visible()
    expect(page.get_by_text("belum memuat perubahan terakhir")).to_be_visible()
    assert spec(page) == broken
    page.get_by_role("link", name="English").click()
    settled(page, "broken")


def test_corrected_data_keeps_the_choices_and_a_logo_reaches_the_cover(page):
    page.evaluate(DROP, ["nilai.csv", SEMICOLON_CSV.decode().replace("3,5;A;\r\n", "")])
    expect(page.locator("#editor")).to_have_value(SPEC.replace("nilai.csv", "nilai-2.csv"))
    Image.new("RGB", (8, 8)).save(logo := io.BytesIO(), "PNG")
    page.set_input_files("#logo-file", {"name": "logo.png", "mimeType": "image/png", "buffer": logo.getvalue()})
    expect(report(page).locator("header img")).to_have_count(1)


def test_a_doubt_about_the_data_is_settled_where_it_is_shown(page):
    page.evaluate(DROP, ["upah.tsv", "upah\tumur\n1.800\t3\n1.900\t5\n2.100\t4\n2.500\t9\n"])
    expect(page.locator("#pane-data .note")).to_contain_text("could be 1800 or 1.8")
    page.get_by_label("Decimal mark").select_option("comma")
    expect(page.locator(".rows tbody td").first).to_have_text("1800")
    expect(page.locator("#pane-data .note")).to_have_count(0)


def test_an_example_opens_with_its_data(page):
    page.get_by_role("button", name="Open other data").click()
    page.get_by_role("button", name="Regression on a categorical variable").click()
    expect(page.locator("header .file")).to_have_text("data/sim2.csv")
    expect(page.get_by_label("Response", exact=True).first).to_have_value("y")


def test_a_phone_reaches_every_pane_by_keyboard_and_every_control_has_a_name(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("tab", name="Analysis").focus()
    for pane in ("spec", "report", "data", "form"):
        page.keyboard.press("ArrowRight")
        expect(page.locator("[role=tabpanel]:visible")).to_have_id(f"pane-{pane}")
        assert page.evaluate(
            f"[document.body, document.getElementById('pane-{pane}')].every(e => e.scrollWidth <= 360)"
        )
    page.set_viewport_size({"width": 1400, "height": 700})
    controls = page.locator("input:not([hidden]), select, textarea")
    assert controls.evaluate_all("all => all.filter(c => !c.labels.length && !c.ariaLabel).map(c => c.outerHTML)") == []
