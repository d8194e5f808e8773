"""What goes into a frame."""

from conceptlib.drawing import Panel, Scene
from conceptlib.drawing.scene import TableOnDemand
from conceptlib.explorers import explorer
from conceptlib.hosts.shared.frames import frame


def test_a_table_on_demand_is_worked_out_once_and_only_for_a_host_that_shows_it():
    asked = []

    def thirds():
        asked.append(True)
        return {"Share": [1 / 3, 2 / 3]}

    @explorer
    def shares():
        return Scene([Panel([], title="Thirds", table=TableOnDemand(thirds))])

    without = frame(shares, {}, tables=False)["picture"]
    assert not asked
    tables = [{"title": "Thirds", "columns": [["Share", ["0.33333", "0.66667"]]]}]
    assert frame(shares, {})["picture"] == without | {"tables": tables}
    assert len(asked) == 1
