"""The installer and the doctor of `host_sim.usb`, with the page for their port and console."""
