sizes:
  first_quartile: "{value} (first quartile)"
  third_quartile: "{value} (third quartile)"
  probability: probability of {y}
  line:
    held:
      up: With the other predictors held constant, a rise of {step} in {x} goes with a rise of about {change} in {y}.
      down: With the other predictors held constant, a rise of {step} in {x} goes with a fall of about {change} in {y}.
    first:
      up: A rise of {step} in {x} goes with a rise of about {change} in {y}.
      down: A rise of {step} in {x} goes with a fall of about {change} in {y}.
    second:
      up: Where {x} is higher by {step}, the predicted {y} is about {change} higher.
      down: Where {x} is higher by {step}, the predicted {y} is about {change} lower.
    brief:
      up: The predicted {y} is about {change} higher for each rise of {step} in {x}.
      down: The predicted {y} is about {change} lower for each rise of {step} in {x}.
  range:
    held:
      up: With the other predictors at their means, the predicted {y} rises from {before} to {after} as {x} goes from {start} to {end}.
      down: With the other predictors at their means, the predicted {y} falls from {before} to {after} as {x} goes from {start} to {end}.
    first:
      up: As {x} goes from {start} to {end}, the predicted {y} rises from {before} to {after}.
      down: As {x} goes from {start} to {end}, the predicted {y} falls from {before} to {after}.
    second:
      up: Where {x} is {end}, the predicted {y} is about {change} higher than where it is {start}.
      down: Where {x} is {end}, the predicted {y} is about {change} lower than where it is {start}.
    brief:
      up: The predicted {y} is about {change} higher where {x} is {end} than where it is {start}.
      down: The predicted {y} is about {change} lower where {x} is {end} than where it is {start}.
  levels:
    several_held: With the other predictors at their means, the predicted {y} by {x} is highest for “{end}” ({after}) and lowest for “{start}” ({before}).
    two: The predicted {y} is {after} where {x} is “{end}”, against {before} where it is “{start}”.
    several: By {x}, the predicted {y} is highest for “{end}” ({after}) and lowest for “{start}” ({before}).
  peak: 'The relation with {x} is curved: the predicted {y} rises to a peak of about {after} where {x} is {end}, and then falls.'
  trough: 'The relation with {x} is curved: the predicted {y} falls to a low of about {after} where {x} is {end}, and then rises.'
  turn:
    peak: The predicted {y} peaks at about {after} where {x} is {end}.
    trough: The predicted {y} is lowest at about {after} where {x} is {end}.
  wave: 'The predicted {y} rises and falls with {x}: it is lowest at {start} ({before}) and highest at {end} ({after}).'
  moderated:
    opening: How {y} goes with {x} depends on {z}.
    line: With a rise of {step} in {x}, the predicted {y} {first}, and {second}.
    range: As {x} goes from {start} to {end}, the predicted {y} {first}, and {second}.
    levels: From “{start}” to “{end}”, the predicted {y} {first}, and {second}.
    up: rises by {change} where {z} is {where}
    down: falls by {change} where {z} is {where}
