correlation:
  only_significant: Pearson’s correlation between {a} and {b} is {r}, which is significant ({p}).
  only_not_significant: Pearson’s correlation between {a} and {b} is {r}, which is not significant ({p}).
  table: "{table} gives Pearson’s correlations."
  caption: Correlations between the numeric variables
  caption_of: Correlations with {y}, strongest first
  r: <i>r</i>
  with: With {y}
  among: With each other (<i>r</i>)
  star: "* Significant at the {alpha} level, two-sided."
  cut: These are the strongest {count} of {total}.
  of:
    none: No numeric variable is significantly correlated with {y}; the closest is {x} (<i>r</i>&nbsp;=&nbsp;{r}).
    one: Of the numeric variables, only {x} is significantly correlated with {y} (<i>r</i>&nbsp;=&nbsp;{r}).
    some: Of the {total} numeric variables, {count} are significantly correlated with {y}, and {x} most strongly (<i>r</i>&nbsp;=&nbsp;{r}).
    few: 'Of the numeric variables, {items} are significantly correlated with {y}, and {x} most strongly (<i>r</i>&nbsp;=&nbsp;{r}).'
    all_but: Except for {items}, every numeric variable is significantly correlated with {y}, and {x} most strongly (<i>r</i>&nbsp;=&nbsp;{r}).
    all: Every numeric variable is significantly correlated with {y}, and {x} most strongly (<i>r</i>&nbsp;=&nbsp;{r}).
  sizes: Each correlation uses every observation that has its two variables (<i>n</i>&nbsp;=&nbsp;{least} to {most}).
  hardly_any: "The numeric variables are hardly correlated: the largest <i>r</i> in size is {r}."

scatter:
  predictors: the predictors
  groups_alt: Plot of {y} in each category of {x}.
  caption:
    smooth: Scatter of {y} against {x}, with least-squares lines or curves
    fitted: Scatter of {y} against {x}, with the regression line
    points: Scatter of {y} against {x}
    boxes: Box plots of {y} by {x}
    shares: Plot of {y} (1&nbsp;=&nbsp;yes) against {x}, with its share in groups of observations
    straight: Scatter of {y} against {x}, with the straight-line trend
    curved: Scatter of {y} against {x}, with the curved trend
  about:
    one: "{figure} plots {y} against {x}."
    each: "{figure} plots {y} against each predictor in turn, without allowing for the others."
    closest: "{figure} plots {y} against the {count} of the {total} predictors that are most closely related to it, each without allowing for the others."
  strength: {very_weak: very weak, weak: weak, moderate: moderate, strong: strong, very_strong: very strong}
  directions: The relation is {items}.
  rises: positive and {strength} with {items}
  falls: negative and {strength} with {items}
  value:
    rises: The higher {x} is, the higher {y} tends to be, and the relation is {strength}.
    falls: The higher {x} is, the lower {y} tends to be, and the relation is {strength}.
    two: The median of {y} is higher where {x} is “{highest}” ({high}) than where it is “{lowest}” ({low}).
    pairs: The median of {y} is higher where {items}.
    groups: By {x}, the median of {y} is highest for “{highest}” ({high}) and lowest for “{lowest}” ({low}).
    alike: The median of {y} is about {high} in every category of {x}.
  event:
    name: "{name} being “{level}”"
    two: The event is more common where {x} is “{highest}” ({high}) than where it is “{lowest}” ({low}).
    pairs: The event is more common where {items}.
    groups: By {x}, the event is commonest for “{highest}” ({high}) and rarest for “{lowest}” ({low}).
    alike: The event has a share of {high} in every category of {x}.
    change: from {first} to {last} for {x}
    changes: The observations are grouped by quintile; between the lowest group and the highest, the event’s share goes {items}.
  pair: "{x} is “{highest}” ({high} against {low})"
  flat: No clear rise or fall is seen against {items}.
  bend:
    none: The points show no clear bend.
    trough:
      one: The points first fall and then rise, with their lowest near {at}.
      many: Against {x} the points first fall and then rise, with their lowest near {at}.
    peak:
      one: The points first rise and then fall, with their highest near {at}.
      many: Against {x} the points first rise and then fall, with their highest near {at}.
    steeper:
      one: The trend is curved, and grows steeper beyond about {at}.
      many: Against {x} the trend is curved, and grows steeper beyond about {at}.
    flatter:
      one: The trend is curved, and grows flatter beyond about {at}.
      many: Against {x} the trend is curved, and grows flatter beyond about {at}.
    bowed:
      one: The trend is curved, most of all near {at}.
      many: Against {x} the trend is curved, most of all near {at}.
    wave:
      one: The trend bends one way and then the other.
      many: Against {x} the trend bends one way and then the other.
    others: It also bends against {items}.
    peak_modelled:
      one: The points first rise and then fall, which neither a straight line nor Pearson’s correlation can capture.
      many: Against {x} the points first rise and then fall, which a straight line cannot capture.
    trough_modelled:
      one: The points first fall and then rise, which neither a straight line nor Pearson’s correlation can capture.
      many: Against {x} the points first fall and then rise, which a straight line cannot capture.
  swayed:
    one: Without {rows}, the correlation is {without} instead of {r}.
    many: Without {rows}, the correlation with {x} is {without} instead of {r}.
  apart:
    alone:
      one: In the plot, {rows} stands apart from the rest.
      many: In the plot, {rows} stand apart from the rest.
    in_plots:
      one: Against {items}, {rows} stands apart from the rest.
      many: Against {items}, {rows} stand apart from the rest.
    marked:
      one: In several of the plots, {rows} stands apart and is marked.
      many: In at least one plot, {rows} stand apart and are marked.
  unclear:
    rises: rises with {items}
    falls: falls with {items}
    both: '{rises} and {falls}'
    slopes:
      one: The trend {items}, but that correlation is not significant.
      many: The trend {items}, but those correlations are not significant.
