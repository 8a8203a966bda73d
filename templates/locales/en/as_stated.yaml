headings:
  as_stated: Comparison with the untransformed model
as_stated:
  beside: For comparison, {table} also shows a model that takes {items} without transformation.
  nor: That model also does without {items}.
  predictors_too: The original model also takes {items} without transformation.
  caption: The untransformed model and {model}
  other: Untransformed
  this: This model
  mended:
    one: The assumption of {items} is violated only in the untransformed model.
    many: The assumptions of {items} are violated only in the untransformed model.
  allowed_for: This model’s robust standard errors allow for its violation of {items}.
  still_violated:
    one: The assumption of {items} is violated in both models.
    many: The assumptions of {items} are violated in both models.
  newly_violated:
    one: The assumption of {items} is found violated only in the transformed model.
    many: The assumptions of {items} are found violated only in the transformed model.
