# A model's name with the word "model", for a placeholder such as {full:model}, {full:Model} or {name:title}.
called:
  numbered:
    one: model {name}
    many: models {name}
  named:
    one: the {name} model
    many: the {name} models
  described: the model {name}
  quoted: the model “{name}”
  complete: the {name}
  title:
    numbered: Model {name}
    named: '{name} model'
    described: Model {name}
    quoted: '{name}'
    complete: '{name}'
