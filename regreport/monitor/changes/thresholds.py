"""The p-values below which a change is news: how often each kind of test may raise false news on stable data.

Each is shared among the things that its test looks at. They do not follow the spec's alpha: a run that is repeated
every week needs a stricter level than a single study.
"""

BREAK = 0.01
COEFFICIENTS = 0.01
ERRORS = 0.005
TERMS = 0.005
VERDICTS = 0.005
UNUSABLE = 0.01
REPEATS = 0.002
DRIFT = 0.01  # it is reported, but is not news
