"""Writes the game as a static web site, in which Pyodide runs it."""
