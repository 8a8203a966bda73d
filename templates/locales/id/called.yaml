called:
  numbered: model {name}
  named: model {name}
  described: model {name}
  quoted: model {name}
  complete: '{name}'
  title:
    numbered: Model {name}
    named: Model {name}
    described: Model {name}
    quoted: Model {name}
    complete: '{name}'
