"""How the model was arrived at: the candidates, their selections and their comparison."""
