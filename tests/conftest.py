import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on matrices this small, more only slow the tests down
pytest_plugins = ["tests.fixtures"]  # which load NumPy, and so come after that setting
