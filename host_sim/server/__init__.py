"""The local web server. It only carries what `session/` works out to the scripts in `page/`."""
