"""Starts kernels whose stills no test looks at. The build draws every still, and the sweep every explorer."""

from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure

from conceptlib.hosts.notebook import Shown

FigureCanvasBase.print_figure = lambda *_, **__: None
Shown.figure = lambda _: Figure()
