"""What a run rests on, and its analysis made again from the copies alone."""

import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from regreport.analysis.run import Analysis, analyse
from regreport.core.problems import InputError, Problems
from regreport.data.reading.read import read_files
from regreport.data.source import Source
from regreport.monitor.record import DataFile, Inputs, Record
from regreport.monitor.store import SPEC, Damaged, Store
from regreport.spec.discreet import discreet_text
from regreport.spec.load import LoadedSpec, load_spec
from regreport.spec.model import Predict
from regreport.system.files import checksum, read_bytes


@dataclass(frozen=True)
class Snapshot:
    inputs: Inputs
    spec: bytes
    data: dict[str, bytes]  # by checksum


def take_snapshot(analysis: Analysis) -> Snapshot:
    loaded, data = analysis.loaded, {}

    def kept(name: str, content: bytes) -> DataFile:
        data[sha256 := checksum(content)] = content
        return DataFile(name=name, sha256=sha256)

    cases = None
    if (name := loaded.spec.predict.data) and (read := analysis.results["data"]["cases"]):
        cases = kept(Path(name).name, read_bytes(loaded.folder / name))
        if cases.sha256 != read["sha256"]:
            raise OSError(f"`{loaded.folder / name}` changed during the run; run it again")
    inputs = Inputs(
        spec=checksum(spec := _spec_bytes(loaded)),  # of the whole text, so that another address is another spec
        base=loaded.spec.report.base,
        data=[kept(*file) for file in analysis.source.files],
        cases=cases,
        versions=analysis.results["versions"],
    )
    return Snapshot(inputs, discreet_text(spec.decode()).encode(), data)


def in_kept_order(loaded: LoadedSpec, source: Source) -> Source:
    """A database may return the same rows in another order. That is not new data, so the last run's copy is used."""
    store = Store(loaded.records)
    for number in store.numbers()[-1:]:
        with suppress(Damaged, InputError):
            record = store.record(number)
            is_same_query = record.inputs.spec == checksum(_spec_bytes(loaded))
            if is_same_query and store.results(record)["data"]["sha256"] == source.sha256:
                return _source(store, record, loaded)
    return source


def analysed_again(store: Store, record: Record, spec_path: Path, predicts: bool = True) -> Analysis:
    """Reads nothing but the history."""
    text = store.file(record, SPEC).decode()
    try:
        loaded = load_spec(spec_path, unsaved=text, base=record.inputs.base)
        problems, source = Problems(loaded.problems), _source(store, record, loaded)
        with problems.at():
            if predicts and (cases := record.inputs.cases):
                with tempfile.TemporaryDirectory() as folder:
                    (path := Path(folder, Path(cases.name).name)).write_bytes(store.data_file(record, cases.sha256))
                    analysis = analyse(_with_cases(loaded, path), source, problems)
            else:
                analysis = analyse(loaded if predicts else _with_cases(loaded, None), source, problems)
            if not problems.found:
                return analysis
        raise InputError(*problems.found)
    except InputError as error:
        cause = error.problems[0].cause if error.problems else "its spec is not valid"
        raise Damaged(f"run {record.number} can no longer be analysed: {cause}") from None


def _spec_bytes(loaded: LoadedSpec) -> bytes:
    return loaded.text.replace("\r\n", "\n").encode()  # a checkout on Windows is the same spec


def _source(store: Store, record: Record, loaded: LoadedSpec) -> Source:
    files = [(file.name, store.data_file(record, file.sha256)) for file in record.inputs.data]
    return replace(read_files(files, loaded.spec.data), files=files)


def _with_cases(loaded: LoadedSpec, path: Path | None) -> LoadedSpec:
    predict = loaded.spec.predict.model_copy(update={"data": str(path)}) if path else Predict()
    return replace(loaded, spec=loaded.spec.model_copy(update={"predict": predict}))
