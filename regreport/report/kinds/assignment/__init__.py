"""What a lab report holds besides its results: objectives, theory, the steps taken, and references."""
