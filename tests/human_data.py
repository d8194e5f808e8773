"""A pytest plugin. No test or notebook downloads data, and without the file those marked `needs_data_file` skip."""

import pytest

from conceptlib.people import downloads

REASON = "Bigelow and Piantadosi's data file is missing. `make book` downloads it, unless CONCEPTLIB_DATA is set."


def pytest_configure(config):
    config.addinivalue_line("markers", "needs_data_file: skip without Bigelow and Piantadosi's data file")
    downloads.stay_offline()


def pytest_runtest_setup(item):
    if item.get_closest_marker("needs_data_file") and not downloads.files_at_hand():
        pytest.skip(REASON)


def pytest_terminal_summary(terminalreporter):
    skipped = [report for report in terminalreporter.stats.get("skipped", []) if "needs_data_file" in report.keywords]
    if skipped:
        terminalreporter.write_line(f"{len(skipped)} skipped: {REASON}")
