"""The start-up file of nbval's kernels. The site's build draws every still, and the sweep every explorer."""

from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure

from conceptlib.hosts.notebook import Shown

FigureCanvasBase.print_figure = lambda *_, **__: None
Shown.figure = lambda _: Figure()
