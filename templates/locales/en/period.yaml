period:
  months:
    1: January
    2: February
    3: March
    4: April
    5: May
    6: June
    7: July
    8: August
    9: September
    10: October
    11: November
    12: December
  time:
    day: "{day} {month} {year}"
    month: "{month} {year}"
    quarter: quarter {quarter} of {year}
    year: "{year}"
  covers:
    day: The data are a daily series from {first} to {last}.
    week: The data are a weekly series from {first} to {last}.
    month: The data are a monthly series from {first} to {last}.
    quarter: The data are a quarterly series from {first} to {last}.
    year: The data are a yearly series from {first} to {last}.
    any: The data cover the period from {first} to {last}.
  axis:
    day: day (1 = {first})
    week: week (1 = {first})
    month: month (1 = {first})
    quarter: quarter (1 = {first})
    year: year (1 = {first})
  caption: The course of {y}, {first} to {last}
  course: "{figure} follows {y} over time, from {start} at the start of the period to {end} at its end."
