"""Two-way interactions of a least-squares fit, read as moderation."""

from typing import Literal

from regreport.methods.description import Method
from regreport.spec.fields import Section


class Options(Section):
    moderator_test: Literal["absolute_difference", "residual", "both"] | None = None
    """Tests each interaction of two numbers in the textbook's other ways too: uji selisih mutlak and uji residual."""


METHOD = Method("moderation", __name__, options=Options, lacks=("tutorial", "questions"))
