spec:
  models: {first: positive ~ x, second: measurement ~ x + positive}
  path_analysis: [first, second]
sections: {path_analysis: Path analysis}
