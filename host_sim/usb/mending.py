"""The one change that the doctor makes to a Pico, and only if its owner agrees: a setting."""

import json

from glowboard.config.settings import FILE
from host_sim.common.message import Message
from host_sim.usb import installer, settings_changes
from host_sim.usb.findings import Findings
from host_sim.usb.link import Link


def offer(
    link: Link, wanted: settings_changes.Wanted, findings: Findings, problems: int = 1
) -> None:
    """`problems` is how many of those found the change would end."""
    old_file = link.fetch([FILE], link.survey()).get(FILE)
    new_file = settings_changes.mended(old_file, wanted)
    change, console = json.dumps(wanted), findings.console
    if new_file is None:
        text = "The Pico's {file} cannot take {change} until the other problems are mended."
        console.tell(Message("mend.impossible", text, file=FILE, change=change))
        return
    text = "Add {change} to the Pico's settings, and keep all others?"
    changes = settings_changes.between(old_file, new_file)
    question = Message("mend.ask", text, change=change, changes=changes)
    if console.ask(question, ("yes", "no")) == "yes":
        installer.replace(link, FILE, new_file, console)
        text = "the Pico's {file} has {change}"
        findings.mended(Message("mend.done", text, file=FILE, change=change), wanted, problems)
    else:
        console.tell(Message("mend.declined", "The settings stay as they are."))
