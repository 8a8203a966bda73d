sources:
  from_files:
    one: The data were read from the one file that matches {file}, which has {rows} rows and {columns} columns.
    many: The {count} files that match {file} were stacked by column name into a table of {rows} rows and {columns} columns.
  from_url: The data were downloaded from {file}, and have {rows} rows and {columns} columns.
  from_sql: The data are the result of a query on the database {file}, and have {rows} rows and {columns} columns.
  files: Rows are numbered on from one file to the next, as {table} shows.
  last_files: Rows are numbered on from one file to the next, as {table} shows for the last {count} files.
  files_caption: The data files, in the order in which they were stacked
  in_files: "In {items}: {sentences}"
  in_every_file: "In every file: {sentences}"
  more_decisions: The other decisions about single files are recorded in {file}.
  absent:
    one: The column {items} is not in {files}, so its values are missing for the rows from there.
    many: The columns {items} are not in {files}, so their values are missing for the rows from there.
  more_absent:
    one: One more column is in only some of the files.
    many: Another {count} columns are in only some of the files.
  spelling: "{written} with {read}"
  without_rows:
    one: The file {items} has no rows and was skipped.
    many: The files {items} have no rows and were skipped.
  matched: "Columns that the files name differently were joined: {items}."
  span:
    rows: {one: row, many: "{count} rows"}
    days: {one: day, many: "{count} days"}
    weeks: {one: week, many: "{count} weeks"}
    months: {one: month, many: "{count} months"}
    years: {one: year, many: "{count} years"}
  window:
    rows: The analysis was limited to the last {span}, which left out {removed} of the rows.
    rows_all: The analysis is limited to the last {span}; the data have no more than that, so no row was left out.
    dates: The analysis was limited to the latest {span} by {column}, from {first} to {last}, which kept {kept} of the rows and left out {removed}.
    dates_all: The analysis is limited to the latest {span} by {column}, from {first} to {last}, which takes in every row.
    undated:
      one: One row was left out because it has no date.
      many: Of those left out, {count} have no date.
# The sentences of `reading`, for where the analysis does not use the cell or line that they would quote.
unquoted:
  titles:
    one: One line above the table was set aside.
    many: The {count} lines above the table were set aside.
  notes:
    one: One line below the table was set aside.
    many: The {count} lines below the table were set aside.
  summary: Data row {row} summarizes other rows, so it was not counted as an observation.
  thousands: The numbers in {items} have thousands separators.
  decimal_commas: The numbers in {items} have decimal commas.
  mixed_marks: Both the point and the comma serve as the decimal mark in {items}.
  decimal_points: The dot in {items} was read as a decimal point. If it separates thousands, set <code>decimal</code> to <code>comma</code>.
  units: Currency and percent signs were removed from {items}.
  brackets: Numbers in brackets in {items} were read as negative.
  dates: The text in {items} was read as dates.
  missing_signs: Cells in {items} that hold a sign for no value were treated as missing values.
  merged_levels: In {items}, categories that differ only in case or spacing were merged.
heads:
  source_file: File
  source_rows: Rows read
  source_first_row: First row number
  source_last_row: Last row number
r_code:
  window: Keep the latest rows
  row_numbers: Number the rows as the report does, passing over those that were set aside
  sorted_already: The file's rows are already sorted by {columns}
  kept_already: 'The file holds only the rows that meet the condition: {condition}'
  window_already: The file holds only the latest rows
  ready_made: '{name} = {expression} also depends on rows that were left out, so the file holds its values'
