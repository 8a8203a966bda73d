"""Faults in the new data, as the analyst of a bare `monitor:` meets them."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.engine.drift import larger_share_p_value


def month(number, rows=28):
    rng = np.random.default_rng(number)
    price = rng.normal(50, 5, rows).round(2)
    days = pd.date_range(f"2025-{number:02}-01", periods=rows).strftime("%Y-%m-%d")
    return pd.DataFrame({"day": days, "shop": "north", "price": price, "sold": rng.normal(200 - price, 3).round(1)})


class Feed:
    def __init__(self, folder, data="", monitor="true", model="sold ~ price", months=month):
        self.folder, self.spec = folder, folder / "s.yaml"
        self.text = f"language: en\nmodels: {model}\nmonitor: {monitor}\ndata:\n  path: m*.csv\n  {data}\n"
        self.spec.write_text(self.text)
        self.first = self.deliver(**{f"m{number}": months(number) for number in (1, 2, 3, 4)})

    def deliver(self, **frames):
        for name, frame in frames.items():
            frame.to_csv(self.folder / f"{name}.csv", index=False)
        (entry,) = regreport.run_many(self.spec, self.folder / "output", "json").entries
        return entry

    def told(self, language="en"):
        past = regreport.history(self.spec)
        return " ".join(past.compare(len(past.runs) - 1, len(past.runs), language).sentences)


def faults(entry):
    found = [(fault["reason"], fault.get("count"), fault.get("of")) for fault in entry.results["changes"]["faults"]]
    assert (entry.exit_status, "the data has a fault" in entry.summary()) == ((3, True) if found else (0, False))
    return found


def test_a_renamed_column_is_named_with_its_remedy(tmp_path):
    feed = Feed(tmp_path)
    entry = feed.deliver(m5=month(5).rename(columns={"price": "unit cost"}))
    assert faults(entry) == [("spelling", 28, None)]
    assert '`rename: {"unit cost": price}`' in entry.summary()
    assert "unit cost stands in place of price in m5.csv" in feed.told()
    assert "rows analysed is still 112" in feed.told()
    assert "28 barisnya tidak dapat digunakan" in feed.told("id")
    feed.spec.write_text(feed.text + '  rename: {"unit cost": price}\n')
    assert feed.deliver().fit["n"] == 140
    assert faults(feed.deliver(m6=month(6))) == []


def test_a_header_that_rename_makes_up_for_is_the_same_column(tmp_path):
    feed = Feed(tmp_path)
    feed.spec.write_text(feed.text + "  rename: {cost: price}\n")
    changes = feed.deliver(m5=month(5).rename(columns={"price": "cost"})).results["changes"]
    assert (changes["columns"]["removed"], changes["rows"]["added"], changes["faults"]) == ([], 28, [])


@pytest.mark.parametrize(
    ("settings", "spoil", "expected"),
    [
        ({}, lambda new: new.drop(columns="sold"), ("column", 28, None)),
        ({}, lambda new: new.assign(price=new.price.where(new.index < 8)), ("missing", 20, 28)),
        ({}, lambda new: new[:1].rename(columns={"sold": "sales"}), ("spelling", 1, None)),
        ({"data": "filter: shop == 'north'"}, lambda new: new.assign(shop="N"), ("filter", 28, 28)),
        ({"data": "filter: shop == 'north'"}, lambda new: new.rename(columns={"shop": "s"}), ("spelling", 28, None)),
        (
            {"data": "derive: {p: lag(price)}", "model": "sold ~ p"},
            lambda new: new.assign(price=None),
            ("missing", 27, 28),
        ),
        ({"data": "split: {train: 0.7, test: 0.3}"}, lambda new: new.assign(price=None), ("column", 28, None)),
        ({"monitor": "{window: 90 days}"}, lambda new: new.assign(day=None), ("column", 28, None)),
        ({"monitor": "{window: 90 days}"}, lambda new: new.assign(day=month(1).day), ("window", 28, 28)),
        ({}, lambda new: month(4)[::-1], ("repeated", 28, 28)),
        ({}, lambda new: pd.concat([month(4)[-1:], new]), ("repeated", 1, 29)),
        ({}, lambda new: pd.concat([new, new]), ("repeated", 28, 56)),
        ({}, lambda new: month(4).assign(day=new.day), ("repeated", 28, 28)),
        (
            {"monitor": "{window: 90 days}"},
            lambda new: new.replace("2025-05", "2026-05", regex=True),
            ("moved", 28, 84),
        ),
    ],
)
def test_a_spoiled_delivery_is_an_alert(tmp_path, settings, spoil, expected):
    feed = Feed(tmp_path, **settings)
    assert faults(feed.deliver(m5=spoil(month(5)))) == [expected]
    assert "Until the data is mended" in feed.told()


@pytest.mark.parametrize(
    ("settings", "new"),
    [
        ({}, month(5).assign(note="x").drop(columns="shop")),
        ({}, month(5).assign(price=month(5).price.where(lambda price: price.index > 1))),
        ({}, month(5)[:0]),
        ({"data": "filter: price > 50"}, month(5)),
        ({"data": "split: {train: 0.5, test: 0.5}"}, month(5)),
        ({"monitor": "{window: 20}"}, month(5)),
        ({"monitor": "{window: 2 months}"}, month(5)),
    ],
)
def test_an_ordinary_delivery_is_not(tmp_path, settings, new):
    assert faults(Feed(tmp_path, **settings).deliver(m5=new)) == []


def test_an_overlap_does_not_excuse_the_next(tmp_path):
    feed = Feed(tmp_path)
    feed.deliver(m5=month(4)[1:])
    assert faults(feed.deliver(m6=pd.concat([month(3)[-4:], month(6)])))[0] == ("repeated", 4, 32)


def test_removing_the_copies_is_no_loss(tmp_path):
    feed = Feed(tmp_path)
    assert faults(feed.deliver(m5=pd.concat(map(month, range(1, 6))))) == [("repeated", 112, 140)]
    assert faults(feed.deliver(m5=month(5))) == []


def test_few_values_repeat_by_chance(tmp_path):
    def answers(number):
        return pd.DataFrame(np.random.default_rng(number).integers(1, 4, (40, 2)), columns=["price", "sold"])

    feed = Feed(tmp_path, months=answers)
    assert faults(feed.deliver(m5=answers(5))) == []


def test_losing_most_rows_is_an_alert_and_losing_a_few_is_not(tmp_path):
    feed = Feed(tmp_path)
    assert faults(feed.deliver(m1=month(1)[:20])) == []
    assert faults(feed.deliver(m2=month(2)[:5], m3=month(3)[:5], m4=month(4)[:5])) == [("shrunk", 35, 112)]


def test_a_stated_number_of_rows_does_not_freeze_a_file_in_silence(tmp_path):
    spec = tmp_path / "s.yaml"
    spec.write_text("data: {path: d.csv, rows: 20}\nmodels: sold ~ price\nmonitor: true\n")
    for size in (21, 28):
        month(1)[:size].to_csv(tmp_path / "d.csv", index=False)
        (entry,) = regreport.run_many(spec, tmp_path / "output", "json").entries
    assert faults(entry) == [("cut_off", 20, None)]


def test_a_column_that_stays_blank_is_found_though_rows_come_one_at_a_time(tmp_path):
    feed = Feed(tmp_path, months=lambda number: month(number, 10))
    blank = month(5).assign(price=None)
    assert [faults(feed.deliver(**{f"m5{day}": blank[day : day + 1]})) for day in (0, 1)] == [[], [("missing", 1, 1)]]


def test_a_narrower_spec_loses_no_data(tmp_path):
    feed = Feed(tmp_path)
    feed.spec.write_text(f"{feed.text}  filter: price > 53\n")
    assert feed.deliver().results["changes"]["faults"] == []


def test_a_fault_is_found_without_the_earlier_snapshot(tmp_path):
    feed = Feed(tmp_path)
    for kept in (tmp_path / "s.records" / "history" / "data").iterdir():
        kept.unlink()
    assert faults(feed.deliver(m5=month(5).assign(price=None))) == [("column", 28, None)]


@pytest.mark.parametrize("mistyped", ["2052-05-10", "2025-08-10"])
def test_a_stray_date_that_empties_the_window_is_a_problem(tmp_path, mistyped):
    feed = Feed(tmp_path, monitor="{window: 90 days}")
    (problem,) = feed.deliver(m5=month(5).replace("2025-05-10", mistyped)).problems
    assert f"`day` is {mistyped} in row 10 of `m5.csv`, far after the other dates" in problem.cause
    assert faults(feed.deliver(m5=month(5))) == []


def test_a_whole_day_in_the_wrong_year_is_a_problem(tmp_path):
    feed = Feed(tmp_path, monitor="{window: 90 days}")
    (problem,) = feed.deliver(m5=month(5).assign(day="2052-05-01")).problems
    assert "`day` is 2052-05-01" in problem.cause


@pytest.mark.parametrize(
    ("settings", "spoil", "standing"),
    [
        ({}, lambda new: new.rename(columns={"price": "cost"}), ("spelling", 28, None)),
        ({}, lambda new: new.assign(price=new.price.where(new.index < 8)), ("still_unusable", 20, 20)),
        ({"data": "filter: shop == 'north'"}, lambda new: new.assign(shop="N"), ("still_unusable", 28, 28)),
        ({"monitor": "{window: 90 days}"}, lambda new: new.assign(day=month(1).day), ("still_outside", 28, 28)),
        ({}, lambda new: pd.concat([month(4)[-3:], new]), ("still_repeated", 3, 3)),
    ],
)
def test_a_fault_is_told_until_it_is_mended(tmp_path, settings, spoil, standing):
    feed = Feed(tmp_path, **settings)
    feed.deliver(m5=spoil(month(5)))
    assert feed.deliver().exit_status == 3
    for number in (6, 7):
        entry = feed.deliver(**{f"m{number}": month(number)})
        assert faults(entry)[-1] == standing
        assert "the fault of run 2 remains" in entry.summary()
    assert "It was found in run 2, and has not been mended." in feed.told()
    assert "accept: 2" in feed.told("id")
    assert faults(feed.deliver(m5=month(5))) == []


@pytest.mark.parametrize("spoil", [lambda new: new.drop(columns="price"), lambda new: month(4)[::-1]])
def test_an_accepted_fault_is_told_no_more_and_the_next_one_is(tmp_path, spoil):
    feed = Feed(tmp_path)
    feed.deliver(m5=spoil(month(5)))
    feed.spec.write_text(feed.text.replace("true", "{accept: 2}"))
    assert faults(feed.deliver()) == faults(feed.deliver(m6=month(6))) == []
    assert len(faults(feed.deliver(m7=month(7).drop(columns="price")))) == len(faults(feed.deliver(m8=month(8)))) == 1


def test_copies_are_mended_by_a_filter_that_leaves_out_their_originals(tmp_path):
    feed = Feed(tmp_path)
    assert faults(feed.deliver(m5=month(4).assign(day=month(5).day))) == [("repeated", 28, 28)]
    feed.spec.write_text(f"{feed.text}  filter: day < '2025-04-01' | day > '2025-04-30'\n")
    assert faults(feed.deliver()) == []


def test_a_weekly_fault_does_not_lengthen_the_alerts(tmp_path):
    feed = Feed(tmp_path)
    for number in (5, 6, 7):
        entry = feed.deliver(**{f"m{number}": pd.concat([month(number - 1)[-2:], month(number)])})
    assert faults(entry) == [("repeated", 2, 30), ("still_repeated", 4, 4)]


def test_a_loss_is_told_until_the_rows_are_back_even_if_it_came_slowly(tmp_path):
    feed = Feed(tmp_path)
    kept = [faults(feed.deliver(**{f"m{n}": month(n)[:size] for n in (1, 2, 3, 4)})) for size in (23, 18, 13, 14, 28)]
    assert kept == [[], [], [("shrunk", 52, 112)], [("shrunk", 56, 112)], []]


def renamed_in(which):
    return lambda number: month(number).rename(columns={"price": "cost"} if number == which else {})


def test_a_first_run_tells_of_a_file_that_cannot_be_used(tmp_path):
    feed = Feed(tmp_path, months=renamed_in(3))
    assert (feed.first.exit_status, feed.first.results["changes"]) == (3, None)
    assert "`cost` stands in place of `price` in `m3.csv`" in feed.first.summary()
    assert faults(feed.deliver(m5=month(5))) == [("spelling", 28, None)]


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial", "summary"])
def test_so_does_a_report_without_a_monitor(tmp_path, template):
    feed = Feed(tmp_path, monitor="false", months=renamed_in(3))
    page = regreport.run(feed.spec, overrides={"report": {"template": template, "figures": []}}).html()
    assert page.count("<code>m3.csv</code>, so the rows from there (28) cannot be used") == 1
    assert "What changed" not in page


def test_a_file_stays_a_fault_when_a_later_one_has_both_columns(tmp_path):
    feed = Feed(tmp_path, months=renamed_in(3))
    assert faults(feed.deliver(m5=month(5).assign(cost=1))) == [("column", 28, None)]


def test_a_column_that_the_feed_gained_later_is_no_fault(tmp_path):
    feed = Feed(tmp_path, months=lambda number: month(number).drop(columns=["price"] * (number == 1)))
    assert (feed.first.exit_status, faults(feed.deliver(m5=month(5)))) == (0, [])


def test_a_file_of_another_region_is_no_fault(tmp_path):
    def regional(number):
        return month(number).assign(shop=["south", "north"][number % 2])

    feed = Feed(tmp_path, data="filter: shop == 'north'", months=regional)
    assert faults(feed.deliver(m6=regional(6).drop(columns="price"))) == []


def test_values_that_always_come_a_delivery_late_are_no_fault(tmp_path):
    def pending(number):
        return month(number).assign(sold=lambda rows: rows.sold.where(rows.index < 20))

    feed = Feed(tmp_path, months=lambda number: pending(4) if number == 4 else month(number))
    assert faults(feed.deliver(m4=month(4), m5=pending(5))) == []


def test_the_same_shops_with_a_yes_or_no_are_no_copies(tmp_path):
    def shops(number):
        return month(1).assign(day=f"2025-{number:02}-01", sold=np.random.default_rng(number).integers(0, 2, 28))

    assert faults(Feed(tmp_path, months=shops).deliver(m5=shops(5))) == []


def test_rows_of_few_values_are_copies_if_they_come_in_the_same_order(tmp_path):
    def answers(number):
        return pd.DataFrame(np.random.default_rng(number).integers(1, 6, (40, 2)), columns=["price", "sold"])

    assert faults(Feed(tmp_path, months=answers).deliver(m5=answers(4)[1:])) == [("repeated", 39, 39)]


def test_fishers_test():
    """fisher.test(matrix(c(7, 23, 4, 116), 2), alternative = "greater")"""
    assert larger_share_p_value(7, 30, 4, 120) == pytest.approx(0.00124101287304)


def test_a_column_that_derive_makes_anew_is_not_what_a_file_lacks(tmp_path):
    for file in ("1.csv", "2.csv"):
        rows = [f"{i % 7},{i % 5},{i}" if file == "1.csv" else f"{i % 7},," for i in range(12)]
        (tmp_path / file).write_text("\n".join(["y,x,z", *rows]))
    (tmp_path / "spec.yaml").write_text("data:\n  path: '*.csv'\n  derive:\n    x: 2 * z\nmodels: y ~ x\n")
    (lack,) = regreport.run(tmp_path / "spec.yaml").results["data"]["unusable_files"]
    assert (lack["files"], lack["columns"]) == (["2.csv"], ["z"])
