"""What changed since the run before: in full, in brief, and as plain text."""

from collections.abc import Iterator

from regreport.report.document.blocks import Paragraph
from regreport.report.sections.monitoring import data, models
from regreport.report.sections.monitoring.alerts import alerts
from regreport.report.sections.monitoring.trend import trend_blocks
from regreport.report.writing import Block, Items, Markup, Parts, Writer, paragraph
from regreport.results.changes import Changes, ModelChanges
from regreport.results.monitored import MonitoredRun

MOST_IN_BRIEF = 2


def changes(w: Writer) -> list[Block]:
    if not w.this_run or not w.this_run.number:  # a run that is outside the history has only its alerts to tell
        return [*alerts(w)] if w.this_run else []
    return [*_in_words(w, w.this_run), *trend_blocks(w, w.this_run)]


def changes_in_brief(w: Writer) -> list[Block]:
    if not w.this_run or not w.this_run.changes:
        return [*alerts(w)] if w.this_run else []
    found = w.this_run.changes
    news = [_choice(w, found) if found["chosen"] and found["chosen"]["is_news"] else None]
    for name, model in list(found["models"].items())[:1]:
        if name == w.concluding and model["has_news"]:
            news += [*models.beyond_chance_sentences(w, name, model), models.departure_sentence(w, model)]
    told = [sentence for sentence in news if sentence][:MOST_IN_BRIEF]
    return [*alerts(w), paragraph(*_opening(w, w.this_run), next(data.row_sentences(w, found), None), *told)]


def change_lines(w: Writer) -> list[str]:
    """The section's paragraphs and items as plain text."""
    blocks = _in_words(w, w.this_run) if w.this_run else []
    return [text.striptags() for one in blocks for text in (one.items if isinstance(one, Items) else [one.text])]


def _in_words(w: Writer, this_run: MonitoredRun) -> list[Paragraph | Items]:
    blocks: list[Paragraph | Items] = [*alerts(w), paragraph(*_opening(w, this_run))]
    if found := this_run.changes:
        blocks.append(paragraph(*data.row_sentences(w, found), *data.column_sentences(w, found)))
        blocks.append(paragraph(_choice(w, found)))
        for place, (name, model) in enumerate(found["models"].items()):
            if place == 0 or model["has_news"]:
                blocks += _of_model(w, name, model)
    return _filled(blocks)


def _filled(blocks: list[Paragraph | Items]) -> list[Paragraph | Items]:
    return [block for block in blocks if (block.items if isinstance(block, Items) else block.sentences)]


def _opening(w: Writer, this_run: MonitoredRun) -> Iterator[Markup]:
    """Whether the conclusion moved, and what besides the data may have moved it."""
    if not this_run.earlier or not (found := this_run.changes):
        yield w.say("changes.first" if this_run.number == 1 else "changes.alone")
        return
    cause, earlier = found["cause"], this_run.earlier
    run = {"run": w.numbers.count(earlier["number"]), "date": earlier["time"][:10]}
    is_tested = cause == "data" and any(model["is_tested"] for model in found["models"].values())
    if found.get("faults"):  # the changes that an earlier version stored have none
        key = "faulty"
    elif found["has_news"]:
        key = "differs" if not is_tested else "moved" if found["has_moved"] else "in_doubt"
    else:
        key = "steady" if is_tested else "same" if cause in ("spec", "version") else "untested"
    yield Markup("<b>{}</b>").format(w.say(f"changes.headline.{key}", **run))
    if cause != "data" or earlier["spec"]:
        yield w.say(f"changes.causes.{'wording' if cause == 'data' else cause}")
    if found.get("is_recomputed"):
        yield w.say("changes.causes.recomputed")
    elif earlier["version"] and cause != "version":
        yield w.say(f"changes.causes.{'harmless' if cause == 'data' else 'also'}_version")


def _choice(w: Writer, found: Changes) -> Markup | None:
    if not (chosen := found["chosen"]):
        return None
    key = "chance" if found["cause"] == "data" and not chosen["is_news"] else "plain"
    before = w.model_in_spec(chosen["before"])
    return w.say(f"changes.chosen.{key}", before=before, now=w.model_in_spec(chosen["now"]))


def _of_model(w: Writer, name: str, found: ModelChanges) -> list[Paragraph | Items]:
    blocks: list[Paragraph | Items] = [
        Items(models.beyond_chance_sentences(w, name, found)),
        paragraph(*models.prediction_sentences(w, name, found), *models.basis_sentences(w, found)),
        paragraph(*models.chance_sentences(w, name, found)),
    ]
    if _filled(blocks) and len(w.models) > 1:
        return [paragraph(w.say("changes.of_model", name=w.model_in_spec(name))), *blocks]
    return blocks


PARTS = Parts({"alerts": alerts, "changes": changes, "changes_in_brief": changes_in_brief})
