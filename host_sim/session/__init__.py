"""A simulated Glowboard, what the page shows of it, and the editor's logic.

Nothing here imports a web, PDF or USB library, so that all of it can also run in a browser.
"""
