reading:
  cases: The cases to predict come from {file}, which was read as follows.
  sheet:
    one: The table is on the sheet {sheet}.
    many: Of the workbook’s {count} sheets, {sheet} was read.
  separator:
    semicolon: The columns are separated by semicolons.
    tab: The columns are separated by tabs.
    bar: The columns are separated by vertical bars.
    space: The columns are separated by spaces.
  no_header: The table has no header, so its columns were named by position.
  header:
    one: The column names are in row {items} of the file.
    many: The header takes up rows {items} of the file.
  rows_stated:
    one: Only the first row of data was read, as specified.
    many: The first {count} rows of data were read, as specified.
  titles:
    one: One line above the table (“{first}”) was set aside.
    many: The {count} lines above the table, starting with “{first}”, were set aside.
  notes:
    one: One line below the table (“{first}”) was set aside.
    many: The {count} lines below the table, starting with “{first}”, were set aside.
  empty_rows:
    one: Data row {items} is empty and was skipped.
    many: Data rows {items} are empty and were skipped.
  repeated_headers:
    one: Data row {items} repeats the header and was skipped.
    many: Data rows {items} repeat the header and were skipped.
  headings:
    one: Data row {items} holds only a heading and was skipped.
    many: Data rows {items} hold only headings and were skipped.
  side_columns:
    one: Column {items} of the file holds remarks or another table beside the data, so it was set aside.
    many: Columns {items} of the file hold remarks or another table beside the data, so they were set aside.
  summary:
    unlabelled: Data row {row} holds the totals of the observations, so it was not counted as one.
    total: Data row {row} (“{label}”) holds the totals of the observations, so it was not counted as one.
    mean: Data row {row} (“{label}”) holds the means of the observations, so it was not counted as one.
    minimum: Data row {row} (“{label}”) holds the minimum values of the observations, so it was not counted as one.
    maximum: Data row {row} (“{label}”) holds the maximum values of the observations, so it was not counted as one.
    median: Data row {row} (“{label}”) holds the medians of the observations, so it was not counted as one.
    sd: Data row {row} (“{label}”) holds the standard deviations of the observations, so it was not counted as one.
    variance: Data row {row} (“{label}”) holds the variances of the observations, so it was not counted as one.
    count: Data row {row} (“{label}”) holds the number of observations, so it was not counted as one.
    subtotal: Data row {row} sums up a group of the observations, so it was not counted as one.
    other: Data row {row} (“{label}”) is labelled as a summary and stands among other summaries, so it was not counted as an observation.
    region: Data row {row} (“{label}”) describes the region that contains the other rows, so it was not counted as an observation.
  merged_cells: In {items}, a value that is written once for several rows was given to each of them.
  missing_codes: The codes that the file declares as missing in {items} were treated as missing values.
  value_labels: The value labels of {items} were read as categories.
  value_codes: The file has value labels for {items}, but the numeric codes were read.
  thousands: The numbers in {items} have thousands separators; for example, {written} was read as {read}.
  decimal_commas: The numbers in {items} have decimal commas; for example, {written} was read as {read}.
  decimal_commas_kept: The numbers in {items} have decimal commas.
  mixed_marks: Both the point and the comma serve as the decimal mark in {items}; for example, {written} was read as {read}.
  decimal_points: The dot in {items} was read as a decimal point, so {written} is {read}. If it separates thousands, set <code>decimal</code> to <code>comma</code>.
  units: Currency and percent signs were removed from {items}; for example, {written} was read as {read}.
  brackets: Numbers in brackets in {items} were read as negative; for example, {written} was read as {read}.
  measures: The units or footnote marks in {items} were left off; for example, {written} was read as {read}.
  multiples: The abbreviated amounts in {items} were multiplied out; for example, {written} was read as {read}.
  durations: The times in {items} were read as numbers of hours, or of minutes if no cell gives hours; for example, {written} was read as {read}.
  percentages: The percentages in {items} were put on the scale of the first file; for example, {written} was read as {read}.
  dates: The text in {items} was read as dates; for example, {written} was read as {read} (year, month, day).
  missing_signs: Cells holding {signs} in {items} were treated as missing values.
  missing_signs_cut: Cells holding signs such as {signs} were treated as missing values in several columns, including {items}.
  level: "{written} with {read} in {column}"
  merged_levels: "Categories that differ only in case or spacing were merged: {items}."
  name: "{written} means {read}"
  matched_names: Among the column names that were specified, {items}.
  identifiers:
    one: The column {items} seems only to number or name the rows, yet the dot in the formula takes it in as a predictor. If it is an identifier, list it under <code>drop</code>, since its coefficient would have no meaning.
    many: The columns {items} seem only to number or name the rows, yet the dot in the formula takes them in as predictors. If they are identifiers, list them under <code>drop</code>, since their coefficients would have no meaning.
unquoted:
  measures: The units or footnote marks in {items} were left off.
  multiples: The abbreviated amounts in {items} were multiplied out.
  durations: The times in {items} were read as numbers of hours, or of minutes if no cell gives hours.
  percentages: The percentages in {items} were put on the scale of the first file.
