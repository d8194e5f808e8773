"""Fit every model to the published data again, then rewrite the stored results and the tables in the docs."""

import argparse
from pathlib import Path

from conceptlib.errors import InputError
from conceptlib.people.downloads import MissingData, bigelow_file
from conceptlib.people.fitting import report
from conceptlib.people.fitting.bigelow_fit import fit_bigelow
from conceptlib.people.fitting.small_studies import ORDERS, lewis_frank_study, navarro_study, tenenbaum_study
from conceptlib.people.results import STORED, FitResults, parsed

PAGE = Path(__file__).parents[3] / "docs" / "fitting.md"


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m conceptlib.people.fitting", description=__doc__)
    parser.parse_args()
    if not PAGE.is_file():
        parser.error(f"{PAGE} is missing. Run this in a clone of the project.")
    try:
        before, after = report.around_tables(PAGE.read_text(encoding="utf-8"))
    except InputError as error:
        parser.error(f"{PAGE}: {error}")
    try:
        bigelow_file()
    except MissingData as error:
        parser.error(str(error))

    print("Fitting, which takes a minute or so.", flush=True)
    words = {order: lewis_frank_study(order).fit() for order in ORDERS}
    text = report.as_json(FitResults(fit_bigelow(), tenenbaum_study().fit(), navarro_study().fit(), words))
    tables = report.tables(parsed(text))
    STORED.write_text(text, encoding="utf-8", newline="\n")
    PAGE.write_text(before + tables + after, encoding="utf-8", newline="\n")
    print(f"Wrote {STORED} and {PAGE}.")


if __name__ == "__main__":
    main()
