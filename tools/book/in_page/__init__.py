"""Check an answer as its cell in the notebook would. This runs in the page, on Pyodide.

`checking` gives the verdict, `running` runs the cells, and `libraries` supplies what they import.
"""
