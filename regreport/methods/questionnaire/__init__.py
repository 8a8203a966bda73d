"""The validity and reliability of the scales in `data.scales`, and the respondents' groups."""

from regreport.methods.description import Method

METHOD = Method("questionnaire", __name__)
