"""The bundles that are kept in the package, so that Jupyter needs no Node."""

from conceptlib.hosts.shared.assets import BUILT
from conceptlib.hosts.site.bundles import bundle


def test_jupyters_bundles_are_fresh(tmp_path):
    bundle("jupyter", tmp_path)
    fresh, kept = ({file.name: file.read_bytes() for file in folder.glob("[a-z]*")} for folder in (tmp_path, BUILT))
    assert "-webkit-user-select" in fresh["explorer.css"].decode()
    assert fresh == kept, "Run `make scripts`."
