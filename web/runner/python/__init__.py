"""Runs a visitor's program in Pyodide, as `python main.py` would. There, this package is called `_workings`."""
