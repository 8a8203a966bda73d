# How numbers with words around them were read. Each sentence has a second form, with no cell as its example.
reading:
  measures: The units or footnote marks in {items} were left off; for example, {written} was read as {read}.
  multiples: The abbreviated amounts in {items} were multiplied out; for example, {written} was read as {read}.
  durations: The times in {items} were read as numbers in the unit of their first part; for example, {written} was read as {read}.
  percentages: The percentages in {items} were put on the scale of the first file; for example, {written} was read as {read}.
unquoted:
  measures: The units or footnote marks in {items} were left off.
  multiples: The abbreviated amounts in {items} were multiplied out.
  durations: The times in {items} were read as numbers in the unit of their first part.
  percentages: The percentages in {items} were put on the scale of the first file.
