"""The static site: the simulator's pages with their Python in the browser, and pages of its own.

The modules here build it. `page/` is laid over `host_sim/page/`, and `worker/` runs under Pyodide.
"""
