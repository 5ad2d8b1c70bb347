"""Rainy Day in referee mode. The pieces are always lit, and else only what the decision needs."""

from glowboard.engine.state import CHANCE
from glowboard.engine.waits import insist, linger, sleep
from glowboard.games.rainy_day import CENTRE, COLOURS
from glowboard.games.rainy_day.base_screen import BARK, CATS, BaseScreen
from glowboard.games.rainy_day.rules import DOWN, UP
from glowboard.ui import sound
from glowboard.ui.buttons import BLUE, ROLL
from glowboard.ui.lights.colours import PULSE, PURPLE, RED, TEAL, WHITE, WINKS, dim, faint
from glowboard.ui.lights.pieces import Pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowboard.games.rainy_day.rules import State
    from glowboard.ui.led_layout import LedLayout
    from glowboard.ui.lights.canvas import Canvas
    from glowboard.ui.screen import Show
    from glowboard.ui.sound import Sound

_DOG = len(CATS)  # his number among the pieces. The cats' scores come after him
_GLIMMER = faint(WHITE)  # the colour of the button that spins
_FOOTPRINTS = 6  # more would slow each step of a long move
_LOOK_MS = 1500  # at a mouse

_MEOW = (107, 60, 110, 90, 109, 60, 105, 110)
_SQUEAK = (112, 40, 0, 40, 114, 70)
_CATCH = (112, 40, 114, 40, 0, 60, 100, 80, 104, 80, 107, 80, 109, 80, 112, 300)
_PAWS = (101, 30, 0, 70, 105, 30, 0, 70, 108, 30, 0, 70, 113, 30)
_LUCK = (102, 60, 105, 60, 109, 60, 114, 160)
_HUSH = (112, 200, 0, 60, 107, 200, 0, 60, 100, 320)
_SNORE = (100, 300, 0, 120, 107, 160, 105, 160)
_GROWL = (100, 60, 101, 60, 100, 60, 101, 60, 100, 60, 0, 60) + BARK
_SCAMPER = (112, 35, 109, 35, 112, 35, 107, 35, 110, 35, 105, 60)


class Screen(BaseScreen):
    state: "State"

    def __init__(
        self, canvas: "Canvas", piezo: "Sound", layout: "LedLayout", state: "State"
    ) -> None:
        super().__init__(canvas, piezo, layout, state)
        self.ring = layout.first["space"] + 1  # so that CENTRE is the LED before it
        self.colour_of_seat = [COLOURS.index(cat) for cat in state.players]  # as places in COLOURS
        self.pieces = Pieces(canvas)

    def read_state(self) -> None:
        self.known_lights = None
        state = self.state
        self.cats = state.cats[:]
        self.caught = state.caught[:]
        self.dog = state.dog
        self.spin = state.spin
        self.card = state.card
        self.active = -1 if state.phase in ("deal", "first") else state.decider()
        self.phase = state.phase  # empty while a show has gone beyond it
        self.walked = state.phase not in ("spin", "go")  # the number that was spun
        self.face_down = []
        self.face_up = {}
        for space, colour, lying in zip(self.box.circles, state.mice, state.lying):
            if lying == DOWN:
                self.face_down.append(space)
            elif lying == UP:
                self.face_up[space] = CATS[COLOURS.index(colour)]

    def paint(self) -> None:
        self._paint_pieces()
        cells, first, phase = self.canvas.cells, self.layout.first, self.phase
        if phase in ("deal", "first", "spin"):
            for led in self.layout.leds("number"):
                cells[led] = _GLIMMER
        elif self.spin:
            self.paint_spin(self.walked)
        if phase == "dog":
            for room in range(len(self.rooms)):
                cells[self._corner(room)] = _GLIMMER
        if self.card:
            cells[self.layout.led("luck", self.card)] = TEAL
        for seat, mark in enumerate(self.colour_of_seat):
            if seat == self.active or self.active < 0:
                cells[first["cat"] + mark] = self._colour(seat)
        self._paint_score()
        self._paint_mice()

    def _paint_pieces(self) -> None:
        """A picture with nothing else."""
        pieces = self.pieces
        self.canvas.clear()
        pieces.begin_picture()
        for seat in range(len(self.cats)):
            pieces.place(seat, self.ring + self.cats[seat], self._cell(seat))
        pieces.place(_DOG, self._corner(self.dog), RED | WINKS[_DOG])

    def _cell(self, seat: int) -> int:
        return self._colour(seat) | WINKS[self.colour_of_seat[seat]]

    def _colour(self, seat: int) -> int:
        colour = CATS[self.colour_of_seat[seat]]
        return colour if seat == self.active else dim(colour)

    def _paint_score(self) -> None:
        """Every cat's before a spin, and then only the active one's."""
        for seat, caught in enumerate(self.caught):
            led = self.layout.first["mice"] + caught - 1
            if caught and self.phase == "spin":
                self.pieces.place(_DOG + 1 + seat, led, self._cell(seat))
            elif caught and seat == self.active:
                self.canvas.cells[led] = self._colour(seat)

    def _paint_mice(self) -> None:
        """The face-up ones: all while the board is set up, and then those that the cat is after."""
        for space, colour in self.face_up.items():
            if self.active < 0:
                self.pieces.mark(self.ring + space, dim(colour))
            elif self.phase in ("spin", "") and colour == self._colour(self.active):
                self.pieces.mark(self.ring + space, faint(colour))

    def _corner(self, room: int) -> int:
        return self.ring + (self.box.corners[room] if 0 <= room < 4 else CENTRE)

    def _led(self, space: str) -> int:
        return self.ring + self.box.space(space)

    # Decisions

    def action(self, press: str | None) -> str | None:
        # `blue` spins for the dog in companion mode, so it does here too.
        spins = press == ROLL or (press == BLUE and self.state.phase == "dog")
        return "spin" if spins and self.state.current_player() == CHANCE else None

    def choices(self) -> list[str]:
        return [] if self.state.current_player() == CHANCE else self.state.legal_actions()

    def paint_choices(self, choices: list[str], shown: int) -> None:
        mark = self.pieces.mark
        leds, colours = self.choice_lights(choices)
        for led, colour in zip(leds, colours):
            mark(led, faint(colour))
        mark(leds[shown], colours[shown] | PULSE)

    def choice_light(self, choice: str) -> tuple[int, int]:
        """A space is white if it has a mouse that may be the cat's own."""
        verb, _, name = choice.partition(" ")
        if verb != "flip" and not name:
            return self.layout.first["pass"], WHITE
        space = self.box.space(name) if name else self.cats[self.active]
        colour = self._colour(self.active)
        mouse = space in self.face_down or self.face_up.get(space) == colour
        return self.ring + space, WHITE if mouse else colour

    # Shows

    def on_deal(self, space: str, colour: str) -> "Show":
        self.pieces.mark(self._led(space), CATS[COLOURS.index(colour)])
        self.sound.play(sound.CLICK)
        yield sleep(250)

    def on_first(self, cat: str) -> "Show":
        marks = sorted(self.colour_of_seat)
        leds = [self.layout.first["cat"] + mark for mark in marks]
        yield from self.roll(leds, [CATS[mark] for mark in marks], marks.index(COLOURS.index(cat)))
        yield from self.on_turn(cat)

    def on_turn(self, cat: str) -> "Show":
        """Each cat has its own voice."""
        self.active = self.state.players.index(cat)
        self.spin = self.card = None
        self.phase = ""
        self.paint()
        self.sound.play(_MEOW, 3 * COLOURS.index(cat) - 5)
        yield linger(200)

    def on_spin(self, number: int) -> "Show":
        self.phase = ""
        yield from super().on_spin(number)
        yield linger(400)

    def on_go(self, cat: str, start: str, end: str, direction: int) -> "Show":
        """Space by space, leaving faint footprints, so that a child can count along."""
        path = self._path(self.box.space(start), self.box.space(end), direction)
        self.phase = ""
        footprints = []
        for step, space in enumerate(path):
            footprints.append(self.ring + self.cats[self.active])
            self.cats[self.active] = space
            self.canvas.restart()
            self.paint()
            for led in footprints[-_FOOTPRINTS:]:
                self.canvas.cells[led] = faint(self._colour(self.active))
            self.sound.play(sound.CLICK, step % 12 - 5)
            yield sleep(min(260, 2400 // len(path)))
        yield linger(250)

    def _path(self, space: int, end: int, direction: int) -> list[int]:
        doors, size = self.box.doors, len(self.box.ring)
        path = []
        if space == CENTRE:
            # The door that the spin counts from; or the nearest, if the dog's room cut it short.
            space = (end - (self.spin or 1) + 1) % size
            if space not in doors:
                space = min(doors, key=lambda door: (end - door) % size)
            path.append(space)
        while space != end or not path:
            space = CENTRE if end == CENTRE and space in doors else (space + direction) % size
            path.append(space)
        return path

    def on_paws(self, cat: str) -> "Show":
        self.sound.play(_PAWS)
        yield linger(200)

    def on_luck(self, cat: str, kind: str) -> "Show":
        self.card = kind
        self.paint()
        self.sound.play(_LUCK)
        yield linger(1200)

    def on_nap(self, cat: str) -> "Show":
        self._paint_pieces()
        self.canvas.cells[self.layout.led("cat", cat)] = dim(CATS[COLOURS.index(cat)])
        self.canvas.cells[self.layout.led("luck", "nap")] = TEAL
        self.sound.play(_SNORE)
        yield linger(1000)

    def on_flip(self, cat: str, space: str, colour: str) -> "Show":
        """The mouse lights up on its circle, and under the picture of the cat that hunts it."""
        led = self._led(space)
        self.paint()
        self.canvas.cells[led] = dim(WHITE)
        yield sleep(400)
        self.sound.play(_SQUEAK)
        self._reveal(led, colour)
        yield linger(_LOOK_MS)

    on_show = on_flip

    def _reveal(self, led: int, colour: str) -> None:
        for other, cat in zip(self.layout.leds("cat"), COLOURS):
            self.canvas.cells[other] = CATS[COLOURS.index(cat)] if cat == colour else 0
        self.pieces.mark(led, CATS[COLOURS.index(colour)])

    def on_peek(self, cat: str, space: str) -> "Show":
        """A curtain falls: everyone look away. The look itself is silent, and is had only once."""
        self._paint_pieces()
        self.canvas.cells[self.layout.led("luck", "keyhole")] = WHITE
        self._fill_house(dim(PURPLE))
        self.sound.play(_HUSH)
        led = self._led(space)
        if self.repeating or cat in self.state.robots:
            yield sleep(2800)
            self._fill_house(0)
            self.pieces.mark(led, WHITE)
            yield sleep(1000)
        else:
            yield insist(2800)
            self._fill_house(0)
            mouse = self.box.circles.index(self.box.space(space))
            self.secret = colour = str(self.state.mice[mouse])
            self._reveal(led, colour)
            yield insist(_LOOK_MS)
            self.secret = None
        self._paint_pieces()
        yield linger(400)

    def _fill_house(self, colour: int) -> None:
        for led in self.layout.leds("space"):
            self.canvas.cells[led] = colour

    def on_hide(self, cat: str, space: str) -> "Show":
        self.sound.play(_SQUEAK, -5)
        self.pieces.mark(self._led(space), WHITE)
        yield linger(700)

    def on_catch(self, cat: str, space: str, count: int) -> "Show":
        """The mouse runs up the ring to the score track, which counts to its new number."""
        canvas = self.canvas
        colour = CATS[COLOURS.index(cat)]
        self.sound.play(_CATCH)
        score, start = self.layout.first["mice"], self._led(space)
        for led in range(start, score + 3, -1):
            canvas.glow(led, 1, colour, 100)
            yield sleep(500 // (start - score))
        for led in self.layout.leds("mice"):
            canvas.cells[led] = colour if led < score + count else 0
            yield sleep(180)
        yield linger(600)
        self.caught[self.active] = count

    def on_dog_spin(self, room: str) -> "Show":
        self._paint_pieces()
        leds = [self._corner(at) for at in range(5)]
        stop = self.box.rooms.index(room)
        yield from self.roll(leds, self.rooms, stop)
        self.pieces.mark(leds[stop], self.rooms[stop])
        self.phase = ""
        yield linger(400)

    def on_dog(self, room: str) -> "Show":
        """His whole room turns red."""
        at = self.box.rooms.index(room)
        self.dog = at if at < 4 else CENTRE
        self.paint()
        if self.dog == CENTRE:
            self.canvas.glow(self.ring - 2, 3, dim(RED), 900)
        else:
            room_of = self.box.room_of
            self.canvas.glow(self.ring + room_of.index(at), room_of.count(at), dim(RED), 900)
        self.sound.play(_GROWL)
        yield linger(1200)

    def on_dog_stays(self, room: str) -> "Show":
        """White around him, since red would send the cats running."""
        self.paint()
        self.canvas.glow(self._corner(self.dog) - 1, 3, dim(WHITE), 500)
        self.sound.play(BARK[:4])
        yield linger(600)

    def on_flee(self, cat: str, start: str, end: str) -> "Show":
        seat, mark = self.state.players.index(cat), COLOURS.index(cat)
        self.cats[seat] = self.box.space(end)
        self.canvas.restart()
        self.paint()
        self.canvas.cells[self._led(start)] = faint(CATS[mark])
        self.pieces.place(seat, self._led(end), CATS[mark] | WINKS[mark])
        self.sound.play(_SCAMPER)
        yield linger(700)

    def on_winner(self, cat: str) -> "Show":
        colour = CATS[COLOURS.index(cat)]
        yield from self.celebrate((colour, dim(colour)))
        self.canvas.cells[self.layout.led("cat", cat)] = colour
        yield sleep(1200)
