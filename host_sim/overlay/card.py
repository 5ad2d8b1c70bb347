"""The quick-start card: one page on the buttons, the lights and the menu of one way to play."""

from glowboard.app import menu_items
from glowboard.engine.box import BaseBox
from host_sim import phrases
from host_sim.overlay import buttons, design, pen, pictures
from host_sim.overlay.art import parts
from host_sim.overlay.sheets import MARGIN

_BANNER = 30
_HEADING = 9.5
_GAP = 2.0

Entry = tuple[str, str, str]  # picture, name, what it means


def card(box: BaseBox, mode: str, language: str, notice: str, width: float, height: float) -> str:
    game = box.game
    say, words = (phrases.load(topic, language, game) for topic in ("paper", "words"))
    art = pictures.of(game)
    room = width - 2 * MARGIN
    keys = [
        (
            buttons.picture(name, box, mode),
            words[name],
            buttons.phrase("button", name, box, mode, language),
        )
        for name in buttons.BUTTONS
    ]
    explained = design.of(game).card_lights(box, mode)
    lights = [(art[name], "", say[f"light-{mode}-{name}"]) for name in explained]
    lights.append((art["warning"], "", say["light-warning"]))
    menu = [(art["menu"], "", say["item-menu"])] + [
        (art[item], words[item], say[f"item-{item}"])
        for item in menu_items.items(game, mode)
        if item
    ]
    sections = (
        (say["buttons"], keys, parts.YELLOW, 1.15),
        (say["lights"], lights, parts.BLUE, 1.0),
        (say["menu"], menu, parts.GREEN, 0.85),
    )
    notes = pen.wrap(notice, 2.4, room - 2)
    bottom = height - 2 * MARGIN - 3 * len(notes) - 1
    # The largest type that fits, since languages, papers and modes all differ.
    for tenths in range(42, 20, -1):
        body, y = "", float(_BANNER)
        for title, entries, paint, scale in sections:
            body += pen.text(title, 1, y + _HEADING - 2.2, 4.6, bold=True)
            drawn, high = _grid(entries, paint, room, scale * tenths / 10)
            body += pen.move(drawn, 0, y + _HEADING)
            y += _HEADING + high
        if y <= bottom:
            break
    for at, line in enumerate(notes, 1):
        body += pen.text(line, 1, bottom + 3 * at, 2.4, ink=parts.SLATE)
    body += _banner(game, mode, language, room)
    return pen.document(pen.move(body, MARGIN, MARGIN), width, height)


def _banner(game: str, mode: str, language: str, room: float) -> str:
    say, words = (phrases.load(topic, language, game) for topic in ("paper", "words"))
    art = pictures.of(game)
    title = f"{words[game]}  ·  {words[mode]}"
    drawn = pen.rect(0, 0, room, _BANNER, pen.tint(parts.PURPLE, 0.22), 5)
    drawn += pen.place(art[f"way-{game}-{mode}"], 15, 15, 23)
    drawn += pen.text(title, 31, 12, 7.4, room=room - 88, bold=True)
    for at, name in enumerate(design.of(game).MASCOTS):
        drawn += pen.place(art[name], room - 47 + 12.6 * at, 9, 12)
    for at, line in enumerate(pen.wrap(say[f"about-{mode}"], 3.5, room - 35)):
        drawn += pen.text(line, 31, 20.4 + 4.6 * at, 3.5)
    return drawn


def _grid(entries: list[Entry], paint: str, room: float, size: float) -> tuple[str, float]:
    """In two columns; an odd one out comes first and has a row to itself."""
    odd = len(entries) % 2
    rows = [entries[:1]] * odd + [entries[at : at + 2] for at in range(odd, len(entries), 2)]
    picture, leading = 4.2 * size, 1.25 * size
    drawn, y = "", 0.0
    for row in rows:
        width = (room + _GAP) / len(row) - _GAP
        texts = [
            [(name, True)] * bool(name)
            + [(words, False) for words in pen.wrap(meaning, size, width - picture - 7)]
            for _, name, meaning in row
        ]
        high = max(picture, leading * max(map(len, texts))) + 2.6
        for at, (entry, lines) in enumerate(zip(row, texts, strict=True)):
            x, top = at * (width + _GAP), y + (high - leading * len(lines)) / 2
            drawn += pen.rect(x, y, width, high, pen.tint(paint, 0.18), 3)
            drawn += pen.place(entry[0], x + 2 + picture / 2, y + high / 2, picture)
            for number, (words, bold) in enumerate(lines):
                baseline = top + leading * number + size
                drawn += pen.text(words, x + picture + 4.5, baseline, size, bold=bold)
        y += high + _GAP
    return drawn, y - _GAP
