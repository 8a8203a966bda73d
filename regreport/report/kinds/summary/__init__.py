"""The summary template: the finding on one page."""
