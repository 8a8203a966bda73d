"""A series' times in words."""

from datetime import date

from regreport.report.writing import Markup, Writer


def time_name(w: Writer, text: str) -> str:
    """A value of the period's column, as exact as its step: "2023", "March 2023" or "5 March 2023"."""
    period = w.results["data"]["period"]
    if text.isdigit() or not period:
        return text
    day = date.fromisoformat(text)
    key = period["step"] if period["step"] in ("month", "quarter", "year") else "day"
    month, quarter = w.plain(f"period.months.{day.month}"), ("I", "II", "III", "IV")[(day.month - 1) // 3]
    return w.plain(f"period.time.{key}", day=day.day, month=month, quarter=quarter, year=day.year)


def period_sentence(w: Writer) -> Markup | None:
    if not (period := w.results["data"]["period"]):
        return None
    first, last = time_name(w, period["first"]), time_name(w, period["last"])
    return w.say(f"period.covers.{period['step'] or 'any'}", first=first, last=last)
