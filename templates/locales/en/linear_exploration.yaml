exploration:
  given: "{name} | others"
  line:
    about: "{figure} draws the model through the data."
    caption: The data and the fitted values of {model}
  segments:
    about: "{figure} draws the model through the data; each upright segment is the error of one prediction."
    caption: The data, the fitted values and the residuals of {model}
  added_variable:
    about: In {figure}, the other predictors are taken out of both the response and each predictor. The slope of each line is that predictor’s coefficient, and a point far along the horizontal axis weighs heavily on it.
    caption: Added-variable plots of {model}
    clearest: The relation is clearest in the panel of {x}.
