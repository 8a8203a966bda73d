"a penalty shrinks slopes, and the model has none": penalti menyusutkan koefisien variabel independen, dan model ini tidak memilikinya
"add a predictor, or remove `fit`": tambahkan variabel independen, atau hapus `fit`
"the lasso needs an intercept": lasso memerlukan konstanta
"remove the `0 +` or `- 1` from the formula": hapus `0 +` atau `- 1` dari formula
"cross-validation needs {count} rows or units to find the penalty": validasi silang memerlukan {count} baris atau unit untuk mencari penalti
"give `penalty` a number": isi `penalty` dengan sebuah bilangan
"the model `{name}` is penalized, so it has no test for a hypothesis": model `{name}` memakai penalti, sehingga tidak memiliki uji untuk hipotesis
"test it in a model without a penalty": ujilah pada model tanpa penalti
