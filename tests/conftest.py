"""One BLAS thread: on matrices this small, more only slow the tests down."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
