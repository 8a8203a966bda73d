"""What the chapters on the models share, whatever their method."""
