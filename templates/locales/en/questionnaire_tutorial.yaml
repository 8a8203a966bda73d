tutorial:
  items:
    r: As an example, take item {item}. Let <i>x</i> be a respondent’s answer to it and <i>y</i> the total of their answers on {variable}. With sums over the <i>n</i>&nbsp;=&nbsp;{n} respondents, Pearson’s correlation is
    corrected_r: As an example, take item {item}. Let <i>x</i> be a respondent’s answer to it and <i>y</i> the total of their other answers on {variable}. With sums over the <i>n</i>&nbsp;=&nbsp;{n} respondents, Pearson’s correlation is
    alpha: Items that agree make the variance of their total, <i>s<sub>T</sub></i>², far larger than the sum of their own variances <i>s<sub>j</sub></i>², and alpha then comes near 1. For {variable}, the variances of the <i>m</i>&nbsp;=&nbsp;{m} items are {variances}. So
  exercises:
    pilot:
      ask: Suppose that the questionnaire had {n} respondents, for whom the critical <i>t</i> is {t}. Calculate the critical <i>r</i> from <i>r</i>²&nbsp;=&nbsp;<i>t</i>²/(<i>t</i>²&nbsp;+&nbsp;<i>n</i>&nbsp;−&nbsp;2). How does it depend on the number of respondents?
      answer: Take the root of both sides.
      so: So an item would need a correlation above {r}, in place of {was}. The fewer the respondents, the higher the bar.
