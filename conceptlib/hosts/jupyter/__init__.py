"""Explorers, exercises and the class's pages as ipywidgets, for JupyterLab and Voilà."""
