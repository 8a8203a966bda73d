"""The output folder. regreport replaces or removes only a file that it wrote and that is unchanged since."""
