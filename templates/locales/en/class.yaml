rubric:
  the_model: the model
  chosen_model: the chosen model
  model: model {name}
  ask:
    terms: Which terms does the selection keep in {model}?
    intercept: What is the intercept of {model}?
    slope: What is the coefficient of {term} in {model}?
    se: What is the standard error of the coefficient of {term} in {model}?
    statistic: What is the test statistic for the coefficient of {term} in {model}?
    p: What is the p-value for the coefficient of {term} in {model}?
    significant: Is the coefficient of {term} in {model} significant?
    r2: What is the R² of {model}?
    adj_r2: What is the adjusted R² of {model}?
    sigma: What is the residual standard error of {model}?
    deviance: What is the residual deviance of {model}?
    aic: What is the AIC of {model}, as R’s `AIC()` gives it?
    rmse: What is the RMSE of {model} on the rows that it was fitted to?
    chosen: Which model is chosen?
    test_statistic: What is the statistic of the {test} for {model}?
    test_p: What is the p-value of the {test} for {model}?
    test_met: By the {test}, does {model} meet the assumption?
    prediction: What does {model} predict for the first case, on the response’s original scale?

class:
  title: Regression assignment
  nothing: none
  points: {one: "{points} point", many: "{points} points"}
  kinds:
    sheet: Question sheet
    marking: Marking sheet, for staff only
    solution: Worked solution
    feedback: Marks and feedback
    report: Class report, for staff only
  heads:
    id: ID
    name: Name
    code: Code
    question: Question
    form: Form of answer
    points: Points
    answer: Answer
    key: Key
    total: Total
    grade: Grade
    percent: Score (%)
    students: Students
    from: From (%)
    marked: Marked
    difficulty: Difficulty
    discrimination: Discrimination
    mistake: Mistake
    source: Source
    note: Note
    matches: Matches the key of
    own_key: Own key
    their_key: Their key
  how:
    number: A number, to three significant digits, or to three decimals unless that gives 0.000.
    p_value: A number, to three significant digits or three decimals.
    count: A whole number.
    decimals: {one: "A number, to one decimal.", many: "A number, to {count} decimals."}
    within: A number, within {amount} of the right value.
    verdict: Yes or no.
    word: One word.
    one_of: "One of: {options}."
    names: A list, in any order, with semicolons between its items.
    manual: In your own words.
  sheet:
    questions: Questions
    total: The questions are worth {points} in all.
    precision: Unless a question says otherwise, a number must be correctly rounded to three significant digits or three decimals, or finer. Only a <i>p</i>-value may be rounded to 0.000. A decimal point and a decimal comma are both understood.
    hand_in: Write your answers in {workbook}, unless you are told to hand them in another way.
  starter:
    names: Add the preparation and replace each formula, as the question sheet says. Keep the models' names and this file's name.
    run: "To see your results: regreport run FILE"
  task:
    data: Data
    analysis: Analysis
    own_data: Use the file {file} in your folder. It was drawn for you, so a classmate’s answers will not fit it.
    same_data: Use the file {file} in your folder.
    withheld: You do not need {items}, whose values may have been replaced by zeros.
    seed: Where a step is random, use the seed {seed}.
    prepare: Prepare the data in this order.
    fit: {one: Fit this model., many: Fit these models.}
    complete_rows: A model uses the rows that are complete in its own formula. Unless another is named, a factor’s reference is its first level in alphabetical or numerical order.
    named: The chosen model is {name}.
    choose: The chosen model is the best by {criterion}; a tie goes to the first listed.
    level: Test at a significance level of {alpha}.
    folds: Cross-validate in {folds} folds.
    prediction: Predict with {level} prediction intervals.
    confidence: Predict with {level} confidence intervals for the mean.
    cases: The cases are as follows.
    cases_file: The cases are in {file}.
    grid: The cases are a grid over {items}, with the other predictors at their typical values.
    steps:
      rename: "Rename: {items}."
      recode: "In {column}, recode: {items}."
      factor: Treat {column} as categorical.
      reference: Its reference level is {level}.
      sort: Sort the rows by {items}; a minus means descending.
      sum: Compute {column} as the sum of {items}.
      mean: Compute {column} as the mean of {items}.
      reverse: First reverse {items}, on a scale from {low} to {high}.
      derive: Compute {column} as {expression}.
      filter: Keep the rows where {expression}.
      drop: Drop {items}.
      split: "Split the rows at random, as regreport’s <code>data.split</code> does: {train} for training, {validation} for validation and {test} for testing."
      split_in_order: "Split the rows in order of time, the earliest first: {train} for training, {validation} for validation and {test} for testing."
      by_calendar: Times go by the calendar, not by the alphabet.
      oldest_first: The rows are newest first. Reverse their order.
      series: The table stacks a series for each {items}. Take every lag and difference within its own series, whose first row has none.
    model:
      formula: "{name}: {formula}, by {fit}."
      select: "Select its terms: {how}."
      limits: A term enters below <i>p</i>&nbsp;=&nbsp;{enter} and leaves above <i>p</i>&nbsp;=&nbsp;{remove}.
      keep: Always keep {items}.
      event: The event is {value}.
      weights: The weights are {value}.
      standard_errors: Use {value} standard errors.
      box_cox: Transform the response by the best Box–Cox power, rounded to three decimals.
      rows: Leave out rows {items}.
      outliers: Refit it without the rows whose studentized residual is beyond ±2.
      influential: Refit it without the rows whose Cook’s distance is above 4/<i>n</i>.
  marking:
    rubric: Rubric
    keys: Keys
    partial: A number earns all its points if it is as close to the key as the precision asked for allows. It earns {share} of them if it is as close as the key rounded to two digits or two decimals. In a list, each wrong item cancels a right one, and naming every candidate earns nothing unless that is the key.
    follows: Give the points also if it equals {rule} with the student’s own answers.
    by_hand: see the rubric
    caption: Key for {id}
  solution:
    answers: Answers
    answer: "Answer: <b>{answer}</b>"
  feedback:
    total: "{total} of {most} ({percent}%)"
    missing: No answers were received from you.
    held: Your answers could not be marked yet. Staff will look into it.
    provisional: Some answers are still to be marked, so the total may rise.
    yours: "Your answer: <b>{answer}</b>"
    key: "Key: <b>{answer}</b>"
    score: <b>{points} of {most}.</b>
    comment: "Comment: {comment}"
  outcomes:
    right: Right.
    followed: It differs from the key, but rightly follows from your earlier answers.
    coarse: Right as far as it goes, but less precise than was asked.
    close: Near the key, but not as near as was asked.
    nearly_followed: Near to what follows from your earlier answers, but not as near as was asked.
    partly: Partly right.
    wrong: Not right.
    blank: Not answered.
    unreadable: It could not be read, and staff will look at it.
    doubtful: It can be read in more than one way, and staff will look at it.
    waiting: It may follow from an earlier answer that could not be read, and staff will look at it.
    by_hand: It is still to be marked by hand.
    absent: No answer to this was received, and staff will look into it.
    given: Marked by staff.
  figures:
    estimate: the estimate
    std_error: the standard error
    statistic: the test statistic
    p_value: the <i>p</i>-value
    lower: the lower limit
    upper: the upper limit
    standardized: the standardized coefficient
    fit: the prediction
    critical: the critical value
    df: the degrees of freedom
    df_residual: the residual degrees of freedom
    aic: the AIC
    bic: the BIC
  mistakes:
    r2_for_adjusted: This is <i>R</i>², and the question asks for adjusted <i>R</i>².
    adjusted_for_r2: This is adjusted <i>R</i>², and the question asks for <i>R</i>².
    r_for_r2: This is <i>R</i>, the square root of <i>R</i>².
    sum_for_mean_square: This is the sum of squares. A mean square is that sum divided by its degrees of freedom.
    mean_for_sum_of_squares: This is the mean square, and the question asks for the sum of squares.
    sigma_for_rmse: This is the residual standard error, which divides by the degrees of freedom. RMSE divides by the number of rows.
    rmse_for_sigma: This is the RMSE, which divides by the number of rows. The residual standard error divides by the degrees of freedom.
    variance_for_sigma: This is the residual mean square. The residual standard error is its square root.
    other_measure: This is another measure of error. MAE, MSE and RMSE cannot stand in for one another.
    vif_verdict: The verdict is reversed. Compare each VIF with the limit, since one that reaches it means multicollinearity.
    transformed_scale: This is on the transformed scale. Undo the transformation of the response.
    original_scale: This is on the original scale, and the question asks for the model’s own.
    other_column: "This is a neighbouring figure: {source}."
    other_row: This is the same figure for {source}, in another row.
    other_model: This is the answer for another model, {source}.
    sign: The sign is reversed.
    opposite: The opposite is true.
    reversed: The decision is reversed. A <i>p</i>-value below the significance level rejects H<sub>0</sub>.
  review:
    unknown_id: The id “{detail}” is not in the class list, so these answers were not marked.
    no_id: Neither the file’s name nor its content says whose answers these are, so they were not marked.
    two_ids: These answers bear the id or the name of more than one student ({detail}), so they were not marked.
    empty: It holds no answers, or is the starter spec unchanged, and scores 0. It may be the wrong file.
    stray: This is neither a table nor a spec, and was not read.
    repeated: These answers differ from those in {detail}, and only the typed id says that they are this student’s.
    two_senders: These answers came from “{detail}”, and others with this id from someone else, so they were not marked.
    other_key: These answers fit the data of {detail}, not that of the id that they bear, so they were not marked.
    order: These answers differ from those in {detail}, and nothing tells which came later.
    changed: The mark by hand was given for the answer “{detail}”, and another was handed in, so it was not used. In the marks file, change its points or its comment to apply it to the latest answer, or delete it.
    missing: Nothing was received.
    no_key: This student has no key. Run <code>regreport assign</code> again.
    ragged: The row has more cells than the header, so its answers may be shifted and were not marked.
    column: The column “{detail}” matches no question, or one that already has a column.
    blank_column: Nobody answered this question, so it was not marked. Check the form. If it is in order, give one student 0 for the question in the marks file, and the others get 0 too.
    no_column: No column holds the answers to this question.
    unreadable: The answer “{detail}” could not be read.
    doubtful: The answer “{detail}” has the right digits, but its decimal mark or percent sign leaves its size in doubt.
    waiting: The answer “{detail}” may follow from an earlier one that could not be read.
    absent: The submission has no answer to this question.
    file: "The file could not be read: {detail}."
    spec: "The spec could not be run: {detail}."
  settle:
    whose: Run <code>grade</code> with {assign} to say whose they are, or with {withdraw}.
    if_theirs: Run <code>grade</code> with {accept} if they are the student’s own, with {assign} if they are another’s, or with {withdraw}.
    repair: Grade a repaired or later version, or run <code>grade</code> with {withdraw}.
    order: If these are the later, run <code>grade</code> with {accept}; to leave them out, with {withdraw}.
    empty: To let the 0 stand, run <code>grade</code> with {accept}.
  report:
    scores:
      title: Scores
      marked: Of {students} students, {marked} have marks.
      spread: Their scores run from {min}% to {max}%, with a mean of {mean}% and a median of {median}% ({figure}).
      unfinished:
        one: One of them still has answers to be marked or reviewed, so that score may change and has no grade yet.
        many: "For {count} of them some answers are still to be marked or reviewed, so those scores may change and have no grade yet."
      caption: Distribution of the scores
      grades: Letter grades
      graded: "{table} counts the grades of those whose marking is finished."
    questions:
      title: Questions
      about: "{table} shows how each question worked."
      caption: Difficulty and discrimination
      note: Difficulty is the mean share of the points, so a higher figure means an easier question. Discrimination is the correlation of a question’s points with the rest of the total; a dash means that one of them does not vary.
      hard: Difficulty is below {limit}, which is hard, for {items}.
      weak: Discrimination is below {limit} for {items}; check the wording and the key there.
    mistakes:
      title: Commonest mistakes
      caption: Recognized mistakes, the commonest first
      about: "{table} lists the wrong answers that a known mistake explains."
      none: No answer matched a known mistake.
    review:
      title: To review
      none: Nothing needs review.
      about:
        one: One matter needs a look ({table}). It is also in {file}.
        many: "There are {count} matters to look into ({table}). All are in {file}."
      caption: The review list
    similar:
      title: Answers that match another key
      about: Each student in {table} gave three or more answers that are wrong for their own data, match no known mistake, and are right for one other student’s data. No points were taken off. A swapped data file has the same effect, so ask before judging.
      none: No student’s wrong answers point to another’s key.
      caption: Answers that match another student’s key
