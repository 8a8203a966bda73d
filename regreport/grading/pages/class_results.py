"""What staff get from `grade`: the gradebook, the lists to look into, and the report on the class."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from regreport.engine.describe import summarize
from regreport.grading.answers.latest import Gathered
from regreport.grading.answers.ownership import claimed
from regreport.grading.answers.submissions import Note, Submission
from regreport.grading.marking.copying import Resemblance
from regreport.grading.marking.whole_class import Script, gradebook_rows, item_statistics, moodle_rows
from regreport.grading.pages.feedback import diagnosis
from regreport.grading.pages.printing import Printer, heads, title
from regreport.grading.questions.items import Item, as_typed
from regreport.grading.roster import Register
from regreport.report.figures.shapes import Plot
from regreport.report.templating.pages import Page
from regreport.report.writing import Block, Markup, Subsection, Writer, code, joined, paragraph
from regreport.system.spreadsheet import Sheet, Value, csv_file, xlsx_file

MOST_MISTAKES = 15
MOST_NOTES = 200  # in the report; review.csv has all
HARD, WEAK = 0.3, 0.2  # the usual limits for a question's difficulty and discrimination
FEWEST_TO_JUDGE = 10
WAYS = {
    **dict.fromkeys(("unknown_id", "no_id", "two_ids", "other_key"), "whose"),
    **dict.fromkeys(("two_senders", "repeated"), "if_theirs"),
    **dict.fromkeys(("file", "spec", "stray", "ragged"), "repair"),
    **{reason: reason for reason in ("order", "empty")},
}

Rows = list[Sequence[Value]]


def result_files(
    printer: Printer, scripts: Sequence[Script], notes: Sequence[Note], alike: Sequence[Resemblance], submissions: Rows
) -> dict[str, bytes]:
    w, items = printer.first, printer.assignment.items
    tables = {
        "gradebook": gradebook_rows(items, scripts),
        "review": _review_rows(w, notes),
        "similar": _similar_rows(scripts, alike),
        "by_hand": _by_hand_rows(scripts),
        "submissions": submissions,
    }

    def report(w: Writer) -> Page:
        parts = {
            "scores": _scores(w, scripts),
            "questions": _questions(w, items, scripts),
            "mistakes": _mistakes(w, items, scripts),
            "review": _review(w, notes),
            "similar": _similar(w, scripts, alike),
        }
        sections = [Subsection(w.say(f"class.report.{key}.title"), blocks) for key, blocks in parts.items()]
        return Page(title(w), w.say("class.kinds.report"), sections)

    return {
        **{f"{name}.csv": csv_file(rows) for name, rows in tables.items()},
        "gradebook.xlsx": xlsx_file({name: Sheet(rows) for name, rows in tables.items()}),
        "moodle_grades.csv": csv_file(moodle_rows(scripts, title(w))),
        **printer.files("class", report),
    }


def _why(w: Writer, note: Note) -> Markup:
    """With the way to settle it."""
    why, way = w.say(f"class.review.{note.reason}", detail=note.detail[:300]), WAYS.get(note.reason)
    accept, withdraw = f"--accept {note.ref}", f"--withdraw {note.ref}"
    codes = {"accept": code(accept), "assign": code(f"{accept}=ID"), "withdraw": code(withdraw)}
    return joined(why, w.say(f"class.settle.{way}", **codes) if way and note.ref else None)


def _review_rows(w: Writer, notes: Sequence[Note]) -> Rows:
    rows: Rows = [["id", "name", "question", "reason", "source", "note", "submission"]]
    for note in notes:
        id = note.student.id if note.student else note.detail if note.reason == "unknown_id" else ""
        cells = [id, note.student.name if note.student else "", note.question, note.reason, note.source]
        rows.append([cell or None for cell in (*cells, _why(w, note).striptags(), note.ref)])
    return rows


def submission_rows(submissions: Sequence[Submission], gathered: Gathered, register: Register) -> Rows:
    """All that is in the records, with the questions for which each one counts."""
    rows: Rows = [["submission", "id", "source", "time", "state", "counts_for"]]
    owners = {own.ref: student for student, work in gathered.works.items() for own in work.submissions}
    for own in submissions:
        student = owners.get(own.ref)
        sources = gathered.works[student].sources.items() if student else ()
        counts = [question for question, source in sources if source.ref == own.ref and question in own.given]
        usual = "held" if own.ref in gathered.held else "unread" if own.fault else "marked" if counts else "passed_over"
        id = ", ".join(one.id for one in ([student] if student else claimed(own, register))) or own.id
        time = " or ".join(at.isoformat(" ") for at in own.stamp.moments) if own.stamp else ""
        cells = [own.ref, id, own.source, time, usual if own.is_live else own.state, "; ".join(counts)]
        rows.append([cell or None for cell in cells])
    return rows


def _by_hand_rows(scripts: Sequence[Script]) -> Rows:
    """What is still to be marked by hand, to read it in one place."""
    waiting = ((s.student, name, m.typed) for s in scripts for name, m in s.marks.items() if m.outcome == "by_hand")
    return [["id", "name", "question", "answer"], *([s.id, s.name or None, q, text or None] for s, q, text in waiting)]


def _similar_rows(scripts: Sequence[Script], alike: Sequence[Resemblance]) -> Rows:
    own = {script.student: script for script in scripts}
    rows: Rows = [["id", "matches", "question", "answer", "own_key", "their_key"]]
    for match in alike:
        keys = [key for student in (match.student, match.other) if (key := own[student].key)]
        for name in match.questions:
            typed = own[match.student].marks[name].typed
            rows.append([match.student.id, match.other.id, name, typed, *(as_typed(key.answers[name]) for key in keys)])
    return rows


def _scores(w: Writer, scripts: Sequence[Script]) -> list[Block]:
    n = w.numbers
    scores = np.array([script.percent for script in scripts if script.percent is not None])
    unfinished = sum(script.percent is not None and script.grade is None for script in scripts)
    opening = w.say("class.report.scores.marked", marked=n.count(len(scores)), students=n.count(len(scripts)))
    if not len(scores):
        return [paragraph(opening)]
    summary = summarize(scores)
    figures = {key: n.fixed(getattr(summary, key), 1) for key in ("min", "max", "mean", "median")}
    counts, edges = np.histogram(scores, 10, (0, 100))
    caption, axis = w.say("class.report.scores.caption"), w.plain("class.heads.percent")
    students = w.plain("class.heads.students")
    plot = Plot(alt=caption.striptags(), x_label=axis, y_label=students, bars=(edges, counts * 1.0), counts="y")
    figure = w.drawn(caption, plot)
    about = paragraph(
        opening,
        w.say("class.report.scores.spread", figure=figure.ref, **figures),
        w.counted("class.report.scores.unfinished", unfinished) if unfinished else None,
    )
    given, grades = Counter(script.grade for script in scripts), scripts[0].grades
    if not given.keys() - {None}:
        return [about, figure]
    letters = sorted(grades, key=lambda letter: -grades[letter])
    rows = [[letter, n.brief(grades[letter]), n.count(given[letter])] for letter in letters]
    table = w.table(w.say("class.report.scores.grades"), heads(w, "grade", "from", "students"), rows)
    return [about, figure, paragraph(w.say("class.report.scores.graded", table=table.ref)), table]


def _questions(w: Writer, items: Sequence[Item], scripts: Sequence[Script]) -> list[Block]:
    n, found = w.numbers, item_statistics(items, scripts)
    rows = [
        [code(name), n.count(s.marked), n.fixed(s.difficulty, 2), n.fixed(s.discrimination, 2)]
        for name, s in found.items()
    ]
    columns = heads(w, "code", "marked", "difficulty", "discrimination")
    note = w.say("class.report.questions.note")
    table = w.table(w.say("class.report.questions.caption"), columns, rows, notes=[note])
    judged = {name: s for name, s in found.items() if s.marked >= FEWEST_TO_JUDGE}
    hard = [code(name) for name, s in judged.items() if s.difficulty is not None and s.difficulty < HARD]
    weak = [code(name) for name, s in judged.items() if s.discrimination is not None and s.discrimination < WEAK]
    about = paragraph(
        w.say("class.report.questions.about", table=table.ref),
        w.listed("class.report.questions.hard", hard, limit=n.brief(HARD)),
        w.listed("class.report.questions.weak", weak, limit=n.brief(WEAK)),
    )
    return [about, table]


def _mistakes(w: Writer, items: Sequence[Item], scripts: Sequence[Script]) -> list[Block]:
    marks = ((item.name, script.marks[item.name].mistake) for item in items for script in scripts)
    counts = Counter((name, replace(mistake, value=0)) for name, mistake in marks if mistake)
    rows = [
        [code(name), diagnosis(w, mistake) or "", w.numbers.count(count)]
        for (name, mistake), count in counts.most_common(MOST_MISTAKES)
    ]
    if not rows:
        return [paragraph(w.say("class.report.mistakes.none"))]
    table = w.table(w.say("class.report.mistakes.caption"), heads(w, "code", "mistake", "students"), rows, 2)
    return [paragraph(w.say("class.report.mistakes.about", table=table.ref)), table]


def _review(w: Writer, notes: Sequence[Note]) -> list[Block]:
    if not notes:
        return [paragraph(w.say("class.report.review.none"))]
    rows = [
        [n.student.id if n.student else "", n.question and code(n.question), n.source, _why(w, n)]
        for n in notes[:MOST_NOTES]
    ]
    table = w.table(w.say("class.report.review.caption"), heads(w, "id", "code", "source", "note"), rows, 4)
    about = w.counted("class.report.review.about", len(notes), file=code("review.csv"), table=table.ref)
    return [paragraph(about), table]


def _similar(w: Writer, scripts: Sequence[Script], alike: Sequence[Resemblance]) -> list[Block]:
    rows = [
        [str(id), str(other), code(name), str(typed), *(w.numbers.brief(float(key or 0), 6) for key in keys)]
        for id, other, name, typed, *keys in _similar_rows(scripts, alike)[1 : MOST_NOTES + 1]
    ]
    if not rows:
        return [paragraph(w.say("class.report.similar.none"))]
    columns = heads(w, "id", "matches", "code", "answer", "own_key", "their_key")
    table = w.table(w.say("class.report.similar.caption"), columns, rows, 4)
    return [paragraph(w.say("class.report.similar.about", table=table.ref)), table]
