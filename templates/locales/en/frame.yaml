headings:
  methods: Method

frame:
  source: "Source: {source}"
  module: Module {module}
  kinds:
    assignment: Lab report
    thesis: Research results
    tutorial: Tutorial
    summary: Summary of findings
    report: Regression analysis report
