data: ../../../specs/data/birthwt.csv
models: bwt ~ age + lwt + smoke
alpha: 0.1
tests: all
