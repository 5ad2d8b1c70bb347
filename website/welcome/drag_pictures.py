"""How to tell the boards apart, and how the file gets onto one. They need no translation."""

from host_sim.overlay import paints, pen
from host_sim.overlay.art import parts
from host_sim.uf2.boards import BOARDS, RP2040, RP2350
from website.welcome import things

_WIDTH, _HEIGHT = 240, 160
_CIRCUIT_BOARD, _GOLD, _METAL = "#1f8a4c", "#e3c766", "#d9d9e3"


def draw() -> dict[str, str]:
    """By name."""
    scenes = {"hold": _hold(), "lights": _lights()}
    for chip in (RP2040, RP2350):
        scenes[f"drive-{chip.drive}"] = _drive_appears(chip.drive)
        scenes[f"drag-{chip.drive}"] = _drag(chip.drive)
    pictures = {name: pen.document(body, _WIDTH, _HEIGHT, "") for name, body in scenes.items()}
    for name in BOARDS:
        pictures[name] = pen.document(pen.move(_named_pico(name), 9, 32), 156, 64, "")
    return pictures


def _pico(radio: bool = False) -> str:
    """From above: 144 long and 58 wide, with its USB socket at (0, 0)."""
    pins = [pen.disc(6 + 6.95 * at, y, 2.2, _GOLD) for at in range(20) for y in (-24, 24)]
    return (
        pen.rect(0, -29, 144, 58, _CIRCUIT_BOARD, 4, 2.5)
        + "".join(pins)
        + pen.rect(-6, -11, 21, 22, _METAL, 2, 2.5)
        + pen.rect(27, 3, 18, 14, _METAL, 2, 1.5)
        + pen.oval(36, 10, 6.5, 4.6, parts.WHITE, 1.2)
        + pen.rect(58, -2, 19, 19, things.TAPE, 2)
        + (pen.rect(96, -3, 30, 22, _METAL, 2, 2) if radio else "")
    )


def _named_pico(name: str) -> str:
    printed = name.replace("2", " 2").replace("-", " ").title()
    label = pen.text(printed, 76, -7.5, 15, anchor="middle", bold=True, ink=parts.WHITE)
    return _pico(radio=name.endswith("-w")) + label


def _hold() -> str:
    cable = pen.tube("M-6 76H14", parts.WHITE, 4) + pen.rect(38, 68, 14, 16, _METAL, 1, 2.5)
    cable += pen.rect(10, 63, 31, 26, parts.WHITE, 6, 3)
    label = pen.shape("M63 8H159V34H119L111 68L103 34H63Z", parts.YELLOW, 2.5)
    label += pen.text("BOOTSEL", 111, 27, 17, anchor="middle", bold=True)
    return (
        cable
        + pen.place(parts.arrow(parts.YELLOW), 35, 114, 46)
        + pen.move(_pico(), 71, 76, 1.12)
        + label
        + pen.disc(111, 87, 14, "none", 4, parts.YELLOW)
        + pen.move(pen.swing(things.hand(), -32), 113, 90, 0.7)
    )


def _laptop() -> str:
    return (
        pen.rect(18, 8, 204, 130, parts.NIGHT, 10, 3)
        + pen.rect(26, 16, 188, 114, parts.SKY, 4)
        + pen.shape("M4 138H236Q236 153 220 153H20Q4 153 4 138Z", parts.GREY, 3)
    )


def _drive(name: str) -> str:
    """With its middle at (0, 0)."""
    return (
        pen.shape("M-30 0L-21 -22H21L30 0Z", parts.WHITE, 3)
        + pen.rect(-30, 0, 60, 19, _METAL, 4, 3)
        + pen.disc(19, 9.5, 3.4, parts.GREEN)
        + pen.text(name, 0, 39, 17, anchor="middle", bold=True)
    )


def _drive_appears(name: str) -> str:
    stars = ((62, 44, 26), (180, 38, 20), (186, 72, 14), (50, 78, 13))
    sparkle = "".join(pen.place(parts.star(parts.YELLOW, 7), *star) for star in stars)
    return _laptop() + sparkle + pen.move(_drive(name), 120, 62, 1.35)


def _drag(name: str) -> str:
    sheet = pen.shape("M42 54H74L88 68V116H42Z", parts.WHITE, 3) + pen.line("M74 54V68H88", 3)
    sheet += pen.place(parts.die(parts.YELLOW, parts.INK), 62, 81, 26)
    sheet += pen.text(".uf2", 65, 109, 15, anchor="middle", bold=True)
    way = pen.tube("M72 44Q112 12 152 38", parts.YELLOW, 5)
    way += pen.shape("M158 24L168 51L140 49Z", parts.YELLOW, 3)
    pointer = pen.shape("M0 0V28L7 22L12 33L18 30L13 20H22Z", parts.WHITE, 2.5)
    return _laptop() + sheet + way + pen.move(_drive(name), 168, 80) + pen.move(pointer, 84, 90)


def _lights() -> str:
    lit = [things.light(30 + 30 * at, 133, 7, paints.rainbow(at)) for at in range(6)]
    return (
        pen.tube("M60 88C0 84 0 110 16 130", parts.RED, 2)
        + pen.rect(12, 119, 240, 28, things.TAPE, 5, 3)
        + things.light(210, 133, 7, None)
        + things.light(240, 133, 7, None)
        + "".join(lit)
        + pen.move(things.box(), 100, 104, 0.95)
        + pen.place(parts.TICK, 198, 50, 58)
    )
