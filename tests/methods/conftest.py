import os

import pytest

from regreport.report.figures.draw import Painter


@pytest.fixture
def quickly(monkeypatch):
    """Paints no pictures and does not wait for the disk."""
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
