"""Plays a tune on the piezo without ever waiting for it.

A tune is a flat tuple: a MIDI note (0 is a rest), its milliseconds, the next note, and so on.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowboard.ports import Hardware

    Tune = tuple[int, ...]

# The octave from MIDI note 120 up. Each one below has half the hertz.
_HERTZ = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)

NO = (67, 70, 0, 30, 64, 110)
CLICK = (84, 20)
YES = (79, 60, 84, 110)
UNDO = (96, 70, 91, 70, 88, 70, 84, 70, 79, 160)
HELLO = (72, 70, 76, 70, 79, 70, 84, 140)
FANFARE = (72, 130, 76, 130, 79, 130, 84, 260, 0, 40, 79, 130, 84, 390, 0, 130, 81, 130, 84, 130,
           89, 260, 88, 130, 86, 130, 88, 130, 91, 260, 96, 520)  # fmt: skip


class Sound:
    def __init__(self, hardware: "Hardware", loudness: int) -> None:
        self.loudness = loudness  # 0 is off
        self._hardware = hardware
        self._tune: Tune = ()
        self._at = 0
        self._left_ms = 0
        self._shift = 0
        self._loud = False

    def play(self, tune: "Tune", shift: int = 0, loud: bool = False) -> None:
        """Cut short what is playing. `shift` is in semitones."""
        self._tune = tune
        self._shift = shift
        self._loud = loud
        self._at = 0
        self._left_ms = tune[1] if tune else 0
        self._sound()

    def stop(self) -> None:
        self.play(())

    def tick(self, ms: int) -> None:
        tune = self._tune
        if self._at < len(tune):
            self._left_ms -= ms
            if self._left_ms <= 0:
                # After a stall, the notes that were missed stay missed.
                while self._left_ms <= 0 and self._at < len(tune):
                    self._at += 2
                    self._left_ms += tune[self._at + 1] if self._at < len(tune) else 0
                self._sound()

    def _sound(self) -> None:
        note = self._tune[self._at] if self._at < len(self._tune) and self.loudness else 0
        hertz = 0
        if note:
            note += self._shift
            hertz = _HERTZ[note % 12] >> 10 - note // 12
        self._hardware.tone(hertz, 2 if self._loud else self.loudness)
