"""The widgets that the notebooks' own cells define."""

import numpy as np
import pytest
from book_pages import CHAPTERS
from notebook_cells import runs_in_a_browser, settings_in, sources, widget_cells
from sweeping import settings, sweep

from conceptlib import InputError
from conceptlib.hosts.shared.cell_names import links, names_in

each_cell = pytest.mark.parametrize(("page", "place"), widget_cells())


@each_cell
def test_no_setting_breaks_a_cells_widget(page, place):
    found = settings_in(page, place)
    assert found
    for explorer in (setting.explorer for setting in found):
        if not explorer.plain:
            sweep(explorer)
            continue
        for values in {repr(values): values for values in settings(explorer)}.values():
            try:
                with np.errstate(under="ignore"):
                    assert "cannot be drawn" not in explorer(**values).summary, values
            except InputError:
                assert values not in [{}, *explorer.presets.values()]


@each_cell
def test_no_later_cell_changes_a_widget_in_jupyter(page, place):
    """There, a function sees its global names as the last cell left them."""
    cells = sources(page)
    called = set().union(*names_in(cells[place]).sets.values())
    for other in links(cells[: place + 1], cells[: place + 1]).cells:
        called = called.union(*names_in(cells[other]).sets.values())
    read = called & links(cells[: place + 1], cells[: place + 1]).names
    assert not read & {name for later in cells[place + 1 :] for name in names_in(later).sets}


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapters_own_numpy_drives_a_widget(page):
    assert page in {found for found, _ in widget_cells()}


@pytest.mark.parametrize("page", CHAPTERS)
def test_only_a_cell_that_draws_is_kept_to_jupyter(page):
    for place, source in enumerate(sources(page)):
        assert runs_in_a_browser(page, place) or "plt." in source, source
