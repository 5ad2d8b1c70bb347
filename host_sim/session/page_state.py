"""What the page says now. It knows only what the lights have already shown."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from glowboard.app.view import MatchView
from glowboard.engine.state import WON
from glowboard.ui import soft_buttons
from glowboard.ui.buttons import SWITCHES
from host_sim import phrases
from host_sim.phrases import story
from host_sim.phrases.errors import explain
from host_sim.phrases.story import Badge, Story
from host_sim.session import jobs, menu_state, offers, table
from host_sim.session.session import Session

if TYPE_CHECKING:
    from glowboard.engine.state import Event

_MOST_BADGES = 3


def of(session: Session, language: str) -> dict[str, Any]:
    say, view = phrases.load("page", language), session.view
    page: dict[str, Any] = {
        "plugged": session.plugged,
        "ready": session.ready() and not (session.buttons.busy() or session.guide),
        "down": [name for at, name in enumerate(SWITCHES) if view.buttons_down >> at & 1],
        "told": [],
        "ask": "",
    }
    match = view.match()
    if not match:
        return page | {"ask": say["broken"]}
    state, teller = match.shown_state(), story.of(match.box, match.mode, language, match.options)
    public = page["public"] = table.now(view, match)
    page["facts"] = [f"{name}: {fact}" for name, fact in teller.facts(public) if fact is not None]
    page["press_count"] = match.press_count
    page["soft"] = soft_buttons.offered(view.settings.buttons(), view.takes_more)
    page["jobs"] = jobs.of(view, match, teller)
    page["held_to"] = view.offer if session.plugged else None
    if not session.plugged:
        return page | {"ask": say["unplugged"], "down": []}
    page["problems"] = [explain(problem, language) for problem in match.problems()]
    if match.asked:
        question = teller.ask_about(state, match.asked)
        return page | {"asked": match.asked, "ask": question, "badges": [{"picture": match.asked}]}
    menu, events = view.menu(), [*match.events, *table.revealed(view, match)]
    if state.result or not menu:
        page |= _log(match, events, teller)
        if player := public.get("player"):
            page["roller"] = [{"picture": f"player-{player}"}]
    if menu:
        if state.result:
            page["ending"] = _ending(state.result, events, teller)
        return page | menu_state.of(view, match, menu, language)
    if view.listening:
        page |= {"ask": teller.ask(state), "offers": offers.of(match, teller)}
        page["advice"] = teller.advice_badges(state)
    return page


def _log(match: MatchView, events: "Sequence[Event]", teller: Story) -> dict[str, Any]:
    """All that has happened since a person's last press."""
    own = table.of(match.game)
    is_showing = len(events) > len(match.events)
    face_up = own.turned_over(events[-1], match.secret) if is_showing else None
    turned = dict.fromkeys(filter(None, (own.turned_over(event, None) for event in events)))
    return {
        "told": [teller.tell(event) for event in events],
        "told_badges": [teller.badges(event)[:1] for event in events],
        "badges": _latest_badges(events, teller),
        "face_up": face_up and face_up._asdict(),
        "seen": [each._asdict() | {"name": teller.space_name(each.space)} for each in turned],
    }


def _latest_badges(events: "Sequence[Event]", teller: Story) -> list[Badge]:
    badges: list[Badge] = []
    for event in events:
        new = teller.badges(event)
        badges = [badge for badge in badges if badge not in new] + new
    return badges[-_MOST_BADGES:]


def _ending(result: str, events: "Sequence[Event]", teller: Story) -> dict[str, Any]:
    """The players have the last word: they may say "we won" of a game that was lost."""
    event = (WON,) if (WON,) in events else teller.ending(result)
    return {
        "words": teller.tell(event),
        "badges": teller.ending_badges(event),
        "lost": event[0] == "lost",
    }
