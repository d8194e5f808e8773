"""A window of JupyterLab, in which notebooks are opened, run and closed."""

from uuid import uuid4

CLOSE = """async () => {
    await jupyterapp.serviceManager.sessions.shutdownAll();
    for (const widget of [...jupyterapp.shell.widgets("main")]) if (widget.context) widget.dispose();
    if (document.fullscreenElement) await document.exitFullscreen();
    localStorage.clear();
}"""
IDLE = "jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"


def open_lab(visits, **options):
    page = visits.open(f"lab/workspaces/{uuid4().hex}", **{"viewport": {"width": 1280, "height": 1400}, **options})
    page.wait_for_function("window.jupyterapp?.restored.then(() => true)", polling=100)
    return page


def run_notebook(page, path):
    page.evaluate("path => void jupyterapp.commands.execute('docmanager:open', { path })", path)
    page.wait_for_function(IDLE, polling=100)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def close_notebooks(page):
    """Leave no notebook, kernel or saved work."""
    page.keyboard.press("Escape")  # A test that fails may leave lecture view open.
    page.evaluate(CLOSE)
