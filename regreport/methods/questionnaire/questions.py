"""The definitions that a question sheet gives for a questionnaire's figures."""

SLOTS = {
    "validity": r"data/scales/.*/(r|p_value|r_critical)",
    "valid_item": r"data/scales/.*/valid",
    "reliability": r"data/scales/.*/reliable",
}
