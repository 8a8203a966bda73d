"""What keeps the models' own figures from being compared at face value."""

from collections.abc import Hashable, Iterable

from regreport.engine.fits import FITS
from regreport.report.writer import Writer


def differences(w: Writer) -> list[str]:
    """Each is named only if it touches a figure that at least two of the models have."""
    models = [model for model in w.analysis.models.values() if model.fit.converged]
    if _vary(model.root_transform.original for model in models):
        return ["other_response"]
    linear = [model for model in models if model.family == "linear"]
    with_r2 = [model for model in models if model.family in ("linear", "loess")]
    with_aic = [model for model in models if FITS[model.spec.fit].likelihood]
    found = {
        "shared_rows": _vary(model.frame.used.tobytes() for model in models),
        "rescaled": any(_vary(model.root_transform.steps for model in group) for group in (with_r2, with_aic)),
        "error_scales": _vary(model.transform.original for model in models),
        "recentred": _vary(model.formula.intercept for model in linear),
        "unweighted": _vary(model.spec.weights for model in with_r2),
        "differenced": _vary(model.spec.fit == "cochrane_orcutt" for model in with_r2),
        "other_likelihood": _vary(FITS[model.spec.fit].likelihood for model in with_aic),
        "robust": _vary(model.family == "robust" for model in models),
    }
    return [name for name, applies in found.items() if applies]


def _vary(values: Iterable[Hashable]) -> bool:
    return len(set(values)) > 1
