"""The sizes and colours of figures."""

# As printed: see the image widths in print.css.
INCHES = {"third": (1.94, 1.8), "half": (2.9, 2.2), "wide": (4.2, 2.3), "full": (5.8, 5.0)}
STRIP = 1.5  # the height of a plot of full width
LINE = 0.15  # the height of a line of a title
INK, POINT, TREND, GUIDE, FILL = "#1c1c1c", "#2b5d8a", "#c4500a", "#6b6b6b", "#b9cfe2"
