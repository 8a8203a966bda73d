"""What a fitted curve does, for the text beside its figure."""

from regreport.formula.syntax import Node
from regreport.report.sections.model.names import measured
from regreport.report.writing import Markup, Writer
from regreport.results.curves import Course

DIGITS = 4


def course_of(w: Writer, course: Course, x: Node, y: Node, is_turn_told: bool = False) -> list[Markup | None]:
    values = {"x": w.label(x), "y": w.label(y)}
    points = {end: course[end] for end in ("first", "last", "lowest", "highest")}
    for end, point in points.items():
        values[f"{end}_x"] = measured(w, w.numbers.brief(point["x"], DIGITS), x)
        values[f"{end}_y"] = measured(w, w.numbers.number(point["y"]), y)
    pace = course.get("pace", "even")
    key = "ends" if is_turn_told and course["shape"] in ("peak", "trough", "wavy") else course["shape"]
    return [w.say(f"course.{key}", False, **values), None if pace == "even" else w.say(f"course.{pace}")]
