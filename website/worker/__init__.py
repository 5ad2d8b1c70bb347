"""What the site's pages call under Pyodide. It only carries data to and from `host_sim`."""
