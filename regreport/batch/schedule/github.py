"""A GitHub Actions workflow. It commits the history to the repository, since caches and artifacts expire."""

import json
import re
import sys
from pathlib import Path

from regreport.batch.schedule.task import Task, Timing, require_writable, task_name
from regreport.core.problems import refuse

SHORTEST_STEP = 5  # minutes
SLOT = re.compile(r"<<(\w+)>>")
OPENING = """\
# Runs <<timing>> UTC. Save it as .github/workflows/<<name>>.yml on the default branch.
# regreport is not on PyPI. Under Settings > Secrets and variables > Actions, set the variable REGREPORT_SOURCE
# to where pip finds it: git+https://HOST/OWNER/REPOSITORY@COMMIT, or the path of a wheel in this repository.
<<notes>>name: <<name>>

on:
  schedule:
    - cron: "<<cron>>"
  workflow_dispatch:

permissions:
  contents: <<permission>>

concurrency:
  group: <<name>>
  cancel-in-progress: false

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }} # the branch as it is now, which a run that was ahead of this one may have moved
      - uses: actions/setup-python@v6
        with:
          python-version: "<<python>>"
      - name: Install regreport
        env:
          SOURCE: ${{ vars.REGREPORT_SOURCE }}
        run: |
          python -m pip install -- "${SOURCE:?set the repository variable REGREPORT_SOURCE}"<<extras>>
      - name: Run the spec
        id: spec
        env:
          SPEC: <<spec>><<secrets>><<sealing_variables>>
        run: |<<unsealing>>
          status=0
          python -P -m regreport run "$SPEC" --output "$RUNNER_TEMP/output" || status=$?
          echo "status=$status" >> "$GITHUB_OUTPUT"
"""
KEEPING = """\
      - name: Keep the history
        env:
          RECORDS: <<records>><<key>>
        run: |
          [ -d "$RECORDS" ] || exit 0<<sealing>>
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git --literal-pathspecs add --all --force -- "$RECORDS"
          git diff --cached --quiet && exit 0
          git commit --quiet --message "Keep a run of <<name>>"
          for wait in 0 5 20; do
            sleep "$wait"
            git pull --quiet --rebase origin "$GITHUB_REF" && git push --quiet origin "HEAD:$GITHUB_REF" && exit 0
          done
          exit 1
"""
CLOSING = """\
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: ${{ runner.temp }}/output
          if-no-files-found: ignore
      - name: Fail on an alert or a problem, so that GitHub sends a notice
        env:
          STATUS: ${{ steps.spec.outputs.status }}
        run: |
          if [ "$STATUS" = 3 ]; then echo "::error::An alert fired; the report says which."; fi
          exit "$STATUS"
"""
# A snapshot is the whole of the data. Data that is not in the repository must not become readable there.
KEY = "REGREPORT_HISTORY_KEY"
CIPHER = "openssl enc -aes-256-cbc -pbkdf2 -pass env:KEY"
UNSEALING = f"""
: "${{KEY:?set the repository secret {KEY}}}"
for file in "$RECORDS"/history/sealed/*; do
  [ -f "$file" ] || continue
  mkdir -p "$RECORDS/history/data"
  {CIPHER} -d -in "$file" -out "$RECORDS/history/data/${{file##*/}}"
done"""
SEALING = f"""
mkdir -p "$RECORDS/history/sealed"
for file in "$RECORDS"/history/sealed/*; do
  [ -f "$RECORDS/history/data/${{file##*/}}" ] || rm -f "$file"
done
for file in "$RECORDS"/history/data/*; do
  sealed="$RECORDS/history/sealed/${{file##*/}}"
  [ ! -f "$file" ] || [ -f "$sealed" ] || {CIPHER} -in "$file" -out "$sealed"
done
rm -rf "$RECORDS/history/data\""""
PANGO = "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-liberation"
NEW_LINE = "\n" + " " * 10


def workflow(task: Task, timing: Timing) -> str:
    if timing.step < SHORTEST_STEP:
        raise refuse(f"GitHub runs a workflow at most every {SHORTEST_STEP} minutes", "choose a longer interval")
    spec, settings = _in_repository(task.spec), task.specs[0].spec
    require_writable([spec.as_posix()], "a GitHub workflow", r"\$\{\{")
    notes = [f"# Add the secret {name} there too.\n" for name in task.variables]
    is_postgresql = any((sql := one.spec.data.sql) and not sql.url.startswith("sqlite") for one in task.specs)
    is_sealed = settings.monitor and (settings.data.url or is_postgresql)
    if is_sealed:
        notes.append(f"# Add the secret {KEY}, a long random text: it encrypts the history's copies of the data.\n")
    if settings.monitor:
        notes.append("# Each run is committed with its report: keep the repository private if the data is.\n")
    extras = [f"sudo apt-get update && sudo apt-get install -y {PANGO}"] if "pdf" in settings.report.formats else []
    if is_postgresql:
        extras.append('python -m pip install "psycopg[binary]" # PostgreSQL\'s driver')
    values = {
        "timing": str(timing),
        "name": task_name(spec),
        "notes": "".join(notes),
        "cron": timing.cron,
        "permission": "write" if settings.monitor else "read",
        "python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "extras": "".join(NEW_LINE + line for line in extras),
        "spec": _scalar(spec),
        "records": _scalar(spec.with_name(task.specs[0].records.name)),
        "secrets": "".join(f"{NEW_LINE}{name}: ${{{{ secrets.{name} }}}}" for name in task.variables),
    }
    key = f"\nKEY: ${{{{ secrets.{KEY} }}}}"
    sealing = {
        "key": key,
        "sealing_variables": f"{key}\nRECORDS: {values['records']}",
        "unsealing": UNSEALING,
        "sealing": SEALING,
    }
    values |= {slot: text.replace("\n", NEW_LINE) if is_sealed else "" for slot, text in sealing.items()}
    return SLOT.sub(lambda slot: values[slot[1]], OPENING + (KEEPING if settings.monitor else "") + CLOSING)


def _in_repository(spec: Path) -> Path:
    """Without a repository, the current folder is taken for the one that will be."""
    root = next((folder for folder in spec.parents if (folder / ".git").exists()), Path.cwd().resolve())
    if not spec.is_relative_to(root):
        raise refuse(f"`{spec}` is in no Git repository", "run this from the folder that will be the repository")
    return spec.relative_to(root)


def _scalar(path: Path) -> str:
    """Paths reach the shell as variables, so they need YAML's quoting only. With `./`, none is taken for an option."""
    return json.dumps(f"./{path.as_posix()}", ensure_ascii=False)
