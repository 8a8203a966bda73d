"""Path analysis: least-squares equations as one system, with its direct, indirect and total effects."""

from regreport.methods.description import Method

METHOD = Method("paths", __name__)
