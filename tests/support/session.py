"""A session in virtual time, and what its page would be told."""

import json

from glowboard.config.folder import Folder
from host_sim.session import page_state, strip_cells
from host_sim.session.session import Session, Start


def new_session(flash, game="licht-aus", mode="companion", seed=1, **files):
    flash.mkdir(exist_ok=True)
    for name, content in files.items():
        (flash / f"{name}.json").write_text(json.dumps(content), encoding="utf-8")
    return Session(Start(Folder(str(flash)), seed, game, mode))


def tap(session, button, ms=30, language="en"):
    """Each different view until the device is ready again."""
    session.buttons.down(button, "finger", ms)
    session.buttons.up(button, "finger")
    return settle(session, language)


def settle(session, language="en"):
    views = []
    while not views or not views[-1]["ready"]:
        session.tick()
        if (now := page_state.of(session, language)) not in views[-1:]:
            views.append(now)
    return views


def touch(session, line, language="en"):
    """As `tap`, for a tap on the page."""
    session.tap(line)
    return settle(session, language)


def cells(session):
    match = session.view.match()
    showing = strip_cells.showing(match, session.view.menu())
    return strip_cells.of(match, showing, session.view.settings, "en")
