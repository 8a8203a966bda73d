form:
  unreadable: The form is paused because the spec cannot be read. Mend the line that is marked, and it comes back.
  spec_only: Change this in the spec.
  in_language: "{label} ({language})"
  first_title: Regression analysis of {name}
  model: Model {name}
  lone_model: Variables and method
  groups:
    models: Models
    forms: Transformations
    interactions: Interactions
    corrections: Weights and corrections
    naming: Name and label
    tests: Tests of assumptions
    report: Report
    cover: Cover page
    reader: How the file is read
  labels:
    response: Response
    predictors: Predictors
    formula: Formula
    intercept: Include an intercept
    interactions: In the model
    interact: Add an interaction
    fit: Kind of regression
    event: Outcome to predict
    span: Span
    method: Selection of predictors
    by: Criterion
    start: Start from
    enter: Enters when p is below
    remove: Leaves when p is above
    keep: Always kept
    weights: Weights
    standard_errors: Standard errors
    weights_from: Estimated weights
    transform: Power of the response
    exclude: Rows to leave out
    search: Search for the line
    own_tests: This model’s own tests
    name: Name
    model_label: Label in the report
    remove_model: Remove this model
    add_model: Add a model
    choose: Model to report in full
    tests: Tests
    usual_tests: Go back to the usual tests
    alpha: Significance level (α)
    vif_limit: VIF limit
    title: Title
    template: Template
    language: Report languages
    r_code: Append the R code
    source: Source under tables and figures
    kind: Line above the title
    authors: Authors
    course: Course
    module: Module
    assistant: Assistant
    lecturer: Lecturer
    programme: Programme
    faculty: Faculty
    institution: Institution
    city: City
    year: Year
    logo: Logo
    type: Type
    reference: Reference level
    label: Label
    unit: Unit
    sheet: Sheet
    separator: Column separator
    header: Header row
    decimal: Decimal mark
    dates: Order of dates
  help:
    response: The variable to explain.
    formula: In R’s notation, such as y ~ x + log(z).
    event: Needed unless the response is 0 and 1, or true and false.
    span: The share of the rows in each local fit, above 0 and at most 1.
    weights: A column or an expression, such as 1 / x.
    logo: A PNG or JPEG file.
    sheet: A workbook’s sheet, by name or number.
    header: The number of the row that names the columns; 3, 4 for two rows; none if there is no such row.
  forms:
    plain: As it is
    log: Natural logarithm
    sqrt: Square root
    quadratic: With its square
    square: Square only
    centred: Centred
    scaled: Standardized
    factor: As categories
  interact: {none: Choose a pair}
  event: {none: Automatic (1 or true)}
  method:
    none: None (keep all)
    backward: Backward elimination
    forward: Forward selection
    both: Stepwise, both ways
    best_subset: Best subsets
    all_subsets: All subsets
  start: {empty: The smallest model, full: The full model}
  standard_errors:
    none: Classical
    hc0: Robust, HC0
    hc1: Robust, HC1
    hc2: Robust, HC2
    hc3: Robust, HC3
    newey_west: Newey–West
  weights_from: {none: None, residuals: From the residuals}
  transform: {none: Unchanged, box_cox: Found by Box–Cox}
  exclude: {none: No rows, outliers: Outliers, influential: Influential rows}
  choose:
    none: Every model
    aic: The lowest AIC
    bic: The lowest BIC
    adj_r2: The highest adjusted R²
    press: The lowest PRESS
    rmse: The lowest RMSE on held-out rows
    mae: The lowest MAE on held-out rows
  template: {assignment: Lab report, thesis: Thesis chapter, tutorial: Tutorial, summary: One-page summary}
  language: {id: Indonesian, id-ipb: Indonesian with IPB’s terms, en: English}
  authors: {name: Name, id: Student number, add: Add an author, remove: Remove this author}
  type:
    none: Automatic
    number: Number
    integer: Whole number
    factor: Category
    boolean: True or false
    date: Date
    text: Text
  separator: {none: Automatic, comma: Comma, semicolon: Semicolon, tab: Tab, bar: Vertical bar, space: Space}
  decimal: {none: Automatic, point: Point (1.5), comma: "Comma (1,5)"}
  dates: {none: Automatic, day_first: Day first (31/12/2024), month_first: Month first (12/31/2024)}
  failed: The assumption of {assumption} is violated.
  failed_in: In model {model}, the assumption of {assumption} is violated.
  original: Original
  remedied: "{model} + {remedy}"
  remedies:
    log: {offer: "Take the logarithm of {name}", label: Log}
    sqrt: {offer: "Take the square root of {name}", label: Square Root}
    box_cox: {offer: "Transform {name} by Box–Cox", label: Box–Cox}
    square: {offer: "Add the square of {name}", label: "Square of {name}"}
    log_predictor: {offer: "Take the logarithm of {name}", label: "Log of {name}"}
    hc3: {offer: Use robust standard errors (HC3), label: HC3}
    weights: {offer: "Weight the rows by {name}", label: Weighted}
    estimated_weights: {offer: Weight the rows by a spread estimated from the residuals, label: Estimated weights}
    newey_west: {offer: "If the rows are in time order, use Newey–West standard errors", label: Newey–West}
    lag: {offer: "If the rows are in time order, add the previous row’s {name}", label: Lag}
    drop: {offer: "Remove {name}", label: "Without {name}"}
    huber: {offer: Compare with a robust fit (Huber), label: Huber}
    exclude: {offer: Compare with a fit without the outliers, label: Without Outliers}
