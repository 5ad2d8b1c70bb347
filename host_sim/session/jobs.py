"""What each button would do now, in a few words and a picture, or none if it would do nothing."""

from glowboard.app.view import DeviceView, MatchView, MenuView
from glowboard.games.manifest import COMPANION
from glowboard.ui.buttons import (
    ACT,
    BACK,
    BLUE,
    BROWSE,
    MENU,
    MORE,
    NAMES,
    ROLL,
    SHOW_AGAIN,
    STEP,
    TAKE,
    UNDO,
)
from host_sim import phrases
from host_sim.overlay import buttons, design, pictures
from host_sim.phrases.story import Job, Story

_NOTHING = Job("")
_CHOOSING = {ROLL: "sure-yes", BLUE: "next", STEP: "previous"}


def of(view: DeviceView, match: MatchView, teller: Story) -> dict[str, dict[str, str | None]]:
    """For the four buttons and the two holds."""
    say, paper = (phrases.load(topic, teller.language, match.game) for topic in ("page", "paper"))
    if menu := view.menu():
        jobs = _in_menu(match, menu, teller)
    elif match.asked:
        leave = Job(paper["job-menu-back-button"])
        jobs = {BACK: leave, MENU: leave, **teller.answers(match.shown_state(), match.asked)}
    else:
        jobs = {button: _in_play(view, match, button, teller) for button in NAMES}
        jobs |= {MENU: Job(paper["label-soft-menu"]), MORE: Job(say["job.more"] * view.takes_more)}
    return {press: jobs.get(press, _NOTHING)._asdict() for press in (*NAMES, MENU, MORE)}


def _in_play(view: DeviceView, match: MatchView, button: str, teller: Story) -> Job:
    say = phrases.load("page", teller.language, match.game)
    meaning = match.meaning(button)
    if meaning == UNDO:
        return Job(say["job.undo"])
    if button == BACK:
        return _NOTHING
    if not view.listening and button != STEP:
        return Job(say["job.go-on"], "pass")
    if button == ROLL and not view.ready:  # it is being banged on
        return Job(say["job.wait"])
    if not view.listening and match.mode != COMPANION:
        return _NOTHING
    if meaning == ACT:
        return teller.job(match.shown_state(), str(match.action(button))) or Job(
            buttons.phrase("label", f"{button}-button", match.box, match.mode, teller.language)
        )
    if meaning == TAKE:
        return Job(teller.offer(match.shown_state(), str(match.choice)), _CHOOSING[button])
    if meaning == BROWSE:
        return Job(say[f"job.browse.{button}"], _CHOOSING[button])
    return Job(say["job.again"], "again") if meaning == SHOW_AGAIN else _NOTHING


def _in_menu(match: MatchView, menu: MenuView, teller: Story) -> dict[str, Job]:
    """The phrase `job.ROW-CHOICE.BUTTON` or `job.ROW.BUTTON` replaces a button's usual job."""
    say, paper = (phrases.load(topic, teller.language, match.game) for topic in ("page", "paper"))
    own_pictures = design.of(match.game).MENU_JOBS.get(str(menu.row), {})
    usual_pictures = dict(_CHOOSING)
    if menu.row and menu.choice in menu.choices:  # its tick would say "yes" to choosing "no"
        usual_pictures[ROLL] = pictures.of_choice(menu.row, menu.choice)
    jobs = {}
    for button in NAMES:
        keys = f"job.{menu.row}-{menu.choice}.{button}", f"job.{menu.row}.{button}"
        own = next((say[key] for key in keys if key in say), None)
        usual = Job(paper[f"job-menu-{button}-button"], usual_pictures.get(button))
        jobs[button] = Job(own, own_pictures.get(f"{button}-button")) if own else usual
    jobs |= teller.menu_jobs(menu.row, menu.choice)
    jobs[MENU] = jobs[BACK] if menu.row == "fit" else Job(paper["job-menu-back-button"])
    if menu.row:
        return jobs
    jobs[MORE] = Job(say["job.other-page"] * (match.mode == COMPANION))
    if menu.item in ("new-game", "we-won"):  # these act at once, and open nothing
        jobs[ROLL] = Job(teller.words[menu.item], menu.item)
    if menu.page == 2:
        jobs[BACK] = jobs[MENU] = Job(say["job.first-page"])
    elif match.shown_state().result:
        jobs |= {BACK: Job(say["job.undo"] * match.can_undo), MENU: _NOTHING}
    else:
        jobs[BACK] = jobs[MENU] = Job(say["back-to-game"])
    return jobs
