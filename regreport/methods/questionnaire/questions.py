"""The definitions that a question sheet gives for a questionnaire's figures."""

SLOTS = {"validity": r"data/scales/.*/(r|p_value|valid|r_critical)", "reliability": r"data/scales/.*/reliable"}
