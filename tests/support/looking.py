"""Reading the strip as a player does: by the overlay's label above each LED."""

import json

from tests.support.rig import Memory, Rig


def rig_with(settings=None, box=None, mode="companion", **arguments):
    files = {}
    if settings is not None:
        files["settings.json"] = json.dumps(settings).encode()
    if box is not None:
        files[box["game"] + ".json"] = json.dumps(box).encode()
        arguments["game"] = box["game"]
    return Rig(mode=mode, storage=Memory(files), **arguments)


def bright(rig, zone):
    """The labels of the zone's LEDs that stand out."""
    leds = rig.leds()
    spots = rig.play_loop.screen.layout.labelled_leds()
    return [label for led, name, label in spots if name == zone and max(leds[led]) > 40]


def watch(rig):
    """(frames, tones) from now on, as lists that keep growing."""
    frames, tones = [], []
    rig.on_frame = lambda ms, leds: frames.append((ms, leds))
    rig.on_tone = lambda ms, hertz, loudness: tones.append((ms, hertz, loudness))
    return frames, tones


def warning_is_on(rig):
    rig.wait(400)
    frames, _ = watch(rig)
    rig.wait(1100)
    rig.on_frame = rig.on_tone = None
    led = rig.play_loop.screen.layout.first["warning"]
    (red, green, blue), *others = {tuple(leds[led]) for _, leds in frames}
    assert not others, "the warning light is steady"
    return red > 40 and red > green > blue


def first_roll(white, blue=None, **arguments):
    """A companion game whose first white die, and blue die if given, will show these faces."""
    for seed in range(500):
        probe = Rig(seed=seed, **arguments)
        probe.rush("roll", "blue")
        if probe.state.white == white and blue in (None, probe.state.blue):
            rig = Rig(seed=seed, **arguments)
            rig.match.seed = probe.match.seed
            return rig
    raise AssertionError("no seed gives this roll")
