import regreport


def spec_for(tmp_path, text):
    (tmp_path / "short.csv").write_text(text)
    return {"data": tmp_path / "short.csv", "models": "y ~ a"}


def test_an_unlabelled_sum_of_a_few_rows_is_asked_about(tmp_path):
    (problem,) = regreport.check(spec_for(tmp_path, "a;b;y\n10,5;2;13\n20;1;11\n14;7;19\n3;9;4\n47,5;19;47\n"))
    assert "row 5 is the sum of the few rows above it; add `rows: 4`" in str(problem)


def test_top_marks_that_happen_to_be_such_a_sum_stay(tmp_path):
    spec = spec_for(tmp_path, "a,b,y\n1,2,3\n2,1,1\n1,1,1\n1,1,0\n5,5,5\n")
    assert regreport.run(spec).results["data"]["rows"] == 5
