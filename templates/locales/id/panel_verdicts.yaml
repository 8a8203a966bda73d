hypotheses:
  count:
    untested: Adapun {items} tidak dapat diuji.
one_page:
  signs:
    within_unit: kesalahan prediksi yang berkaitan antarperiode pada {unit} yang sama
