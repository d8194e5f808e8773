"""The start-up file of nbval's kernels. nbval compares printed text, and the site's build draws every figure."""

from matplotlib.backend_bases import FigureCanvasBase

FigureCanvasBase.print_figure = lambda *_, **__: None
