data: ../../../specs/data/media.csv
models:
  importance: import ~ cond + age
  influence: pmi ~ cond + age + import
  reaction: reaction ~ cond + age + import + pmi
path_analysis: [importance, influence, reaction]
