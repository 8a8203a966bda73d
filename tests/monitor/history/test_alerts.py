"""When an alert fires, when it is a slip in the spec, and what the webhook hears."""

import pytest

import regreport

SLOPE = "value: models.chosen.coefficients.x.estimate"
HOOK = "webhook: ${REGREPORT_HOOK}"


def rules(outcome):
    return [alert["rule"] for alert in outcome.alerts]


@pytest.mark.parametrize(
    ("rule", "fires"),
    [
        (f"{SLOPE}, below: 2.1", True),
        (f"{SLOPE}, below: 1.9, above: 2.1", False),
        ("value: models.chosen.n, below: 12, above: 12", False),
        ("value: models.chosen.n, equals: 12.0", True),
        (f"{SLOPE}, equals: 2", True),
        (f"{SLOPE}, changes_by: 0", False),
        ("value: models.chosen.converged, equals: yes", True),
        ("value: models.chosen.converged, equals: FALSE", False),
        ("value: models.chosen.fit, equals: OLS", True),
        ("value: models.chosen.terms, equals: x", True),
        ("value: models.chosen.terms, equals: []", False),
        ("value: models.chosen.terms, above: 0", True),
        ("value: changes.has_news, equals: false", False),
        ("value: changes.models.chosen.prediction.rmse, above: 0", False),
    ],
)
def test_rules_on_a_first_run(project, rule, fires):
    project.alert(rule)
    assert bool(project.run().alerts) == fires


@pytest.mark.parametrize(("terms", "fires"), [("[z, 'I(x + 1)']", True), ("z + I(x+1)", True), ("[z]", False)])
def test_a_list_equals_its_terms_in_any_order(project, terms, fires):
    project.alert(f"value: models.chosen.terms, equals: {terms}", models="y ~ I(x + 1) + z")
    assert bool(project.run().alerts) == fires


@pytest.mark.parametrize(
    ("amount", "slopes", "fires"),
    [
        ("20%", (5, 6), True),
        ("20%", (6, 5), False),
        ("20%", (-5, -3), True),
        ("1.5", (5, 6), False),
        ("1", (5, 4), True),
    ],
)
def test_changes_by(project, amount, slopes, fires):
    project.alert(f"{SLOPE}, changes_by: {amount}")
    assert [bool(outcome.alerts) for outcome in project.run_with(*slopes, slopes[1])] == [False, fires, fires]


def test_any_move_from_zero_is_a_change_by_a_share(project):
    project.alert("value: changes.rows.added, changes_by: 20%")
    found = []
    for slope, rows in [(2, 12), (3, 12), (4, 12), (4, 16)]:
        project.fill(slope, rows)
        found.append(rules(project.run()))
    assert found == [[], [], [], ["changes_by"]]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("value: models.chosen.adj_r3, below: 1", "no `adj_r3`"),
        ("value: changes.has_new, equals: true", "no `has_new`"),
        ("value: changes.models.chosen.predicton.rmse, above: 1", "no `predicton`"),
        (SLOPE, "does not say when"),
        (f"{SLOPE}, below: 3, above: 1", "always fire"),
        (f"{SLOPE}, changes_by: much", "not an amount"),
        (f"{SLOPE}, equals: high", "never equal"),
        ("value: models.chosen.fit, below: 1", "needs a number"),
        ("value: models.chosen, equals: 1", "group of values"),
    ],
)
def test_a_slip_is_a_problem_at_its_line(project, rule, cause):
    project.alert(rule)
    (problem,) = regreport.check(project.spec)
    assert (problem.line, cause in problem.cause) == (6, True)
    with pytest.raises(regreport.InputError, match=cause):
        project.run()
    assert project.numbers == []


def test_a_slip_that_is_added_later_is_still_a_problem(project):
    project.run()
    project.alert("value: models.chosen.adj_r3, below: 1")
    assert len(regreport.check(project.spec)) == 1


def test_a_path_that_is_gone_is_an_alert_from_then_on(project):
    project.alert(f"{SLOPE}, below: 0", "keep: 2")
    project.run()
    project.alert(f"{SLOPE}, below: 0", "keep: 2", models="y ~ z")
    assert regreport.check(project.spec) == []
    assert [rules(outcome) for outcome in project.run_with(2, 2, 3, 4, 5)] == [["missing"]] * 5


def test_a_value_that_has_become_null_is_an_alert(project):
    project.alert("value: models.chosen.coefficients.z.estimate, below: -100", models="y ~ x + z")
    assert rules(project.run()) == []
    project.data.write_text("x,z,y\n" + "".join(f"{x},{2 * x},{x + x % 3}\n" for x in range(12)))
    assert rules(project.run()) == ["missing"]


def test_a_value_near_its_limit_shows_enough_digits(project):
    project.alert(f"{SLOPE}, below: 2")
    (outcome,) = project.run_with(1.99999)
    assert outcome.alerts[0]["text"].endswith("is 1.99999, below 2")


def test_the_webhook_hears_once_of_each_new_run_with_alerts(project, webhook):
    project.alert(f"{SLOPE}, above: 2.5, message: '<!channel> & @all [x](y)'", HOOK)
    project.run_with(2, 3, 3, 4)
    assert [told["run"] for told in webhook.told] == [2, 3]
    assert webhook.told[0]["text"] == (
        "regreport: 1 alert in run 2 of s\n"
        "- &lt;!channel&gt; &amp; @\u200ball [x]\u200b(y) (models.chosen.coefficients.x.estimate is 3, above 2.5)"
    )


def test_a_failed_webhook_is_a_warning_and_is_told_later(project, webhook):
    project.alert(f"{SLOPE}, above: 0", f"{HOOK}\n  keep: 2")
    webhook.status = 404
    outcomes = project.run_with(2, 3, 4)
    assert all("not told of run 1" in outcome.warnings[0] for outcome in outcomes)
    assert "hush" not in repr([outcomes, project.files(), project.files(project.output)])
    webhook.status = 200
    assert project.run().warnings == []
    assert ([told["run"] for told in webhook.told], project.numbers) == ([1, 2, 3], [2, 3])


def test_an_unset_webhook_is_named_before_any_alert_fires(project):
    project.say("\n  webhook: ${REGREPORT_NOT_SET}")
    assert "REGREPORT_NOT_SET is not set" in project.run().warnings[0]
