"""Two-way interactions of a least-squares fit, read as moderation."""

from regreport.methods.description import Method

METHOD = Method("moderation", __name__, lacks=("tutorial", "questions"))
