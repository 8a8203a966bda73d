data:
  path: ../../../specs/data/womenlf.csv
  types:
    partic: {type: factor, levels: [not.work, parttime, fulltime]}
models:
  ordered: {formula: partic ~ hincome * children, fit: ordinal}
  unordered: {formula: partic ~ log(hincome) + children + region, fit: multinomial}
