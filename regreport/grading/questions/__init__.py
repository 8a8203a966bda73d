"""What is asked: the questions, the default rubric, and the typical wrong answers."""
