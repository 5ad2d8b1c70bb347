"""The loops over every LED.

For the Pico this whole file is compiled to machine code (mpy-cross -X emit=viper), so it uses
only what viper knows: whole numbers, `while`, and arrays annotated as pointers.
"""

from glowboard.ui.lights import ptr8, ptr32


def mix_light(cells: ptr32, levels: ptr32, light: ptr32, glow_area: ptr32, count: int) -> int:
    """Each LED's light: the brightest of its cell, its afterglow and the glow. Returns their sum.

    `glow_area` is (first, end, colour): a glow that those LEDs do not fall below.
    """
    first = glow_area[0]
    end = glow_area[1]
    total = 0
    led = 0
    while led < count:
        cell = cells[led]
        last = light[led]
        glow = glow_area[2] if first <= led and led < end else 0
        if cell | last | glow:
            level = levels[cell >> 24]
            colour = 0
            shift = 0
            while shift < 24:
                value = (cell >> shift & 255) * level >> 8
                afterglow = (last >> shift & 255) * 100 >> 8
                if value < afterglow:
                    value = afterglow
                if value < glow >> shift & 255:
                    value = glow >> shift & 255
                total += value
                colour |= value << shift
                shift += 8
            light[led] = colour
        led += 1
    return total


def limit_flashes(
    light: ptr32, places: ptr32, frame: ptr32, rises: ptr32, count: int, scale: int, now: int
) -> int:
    """Scale the light into the frame, and return how many LEDs changed.

    An LED that has begun to brighten three times within 1050 ms may not do so again yet. So none
    flashes more than three times a second, whatever is drawn and however fast a child presses.
    `rises` has each LED's last three, the newest first: twice the time, plus 1 after a fall.
    """
    changed = 0
    led = 0
    while led < count:
        new = light[led]
        new = (new & 0xFF00FF) * scale >> 8 & 0xFF00FF | (new & 0xFF00) * scale >> 8 & 0xFF00
        old = frame[places[led]]
        if new != old:
            lower = 0
            mask = 0xFF0000
            while mask:
                lower |= new & mask if new & mask < old & mask else old & mask
                mask >>= 8
            at = 3 * led
            if new != lower:
                if not rises[at] & 1:
                    rises[at] = now << 1
                elif (now - (rises[at + 2] >> 1)) & 0xFFFFFFF < 1050:
                    new = lower
                else:
                    rises[at + 2] = rises[at + 1]
                    rises[at + 1] = rises[at]
                    rises[at] = now << 1
            if lower != old:
                rises[at] = rises[at] | 1
            if new != old:
                frame[places[led]] = new
                changed += 1
        led += 1
    return changed


def encode(frame: ptr32, order: ptr8, wire: ptr8, count: int, width: int) -> int:
    """The frame's bytes for the wire. `order` is where red, green and blue go in an LED's."""
    red = order[0]
    green = order[1]
    blue = order[2]
    at = 0
    led = 0
    while led < count:
        colour = frame[led]
        if width == 4:
            # Greys go to the white LED alone, as they do in Adafruit's library.
            wire[at + 3] = 0
            if colour == (colour & 255) * 0x010101:
                wire[at + 3] = colour & 255
                colour = 0
        wire[at + red] = colour >> 16
        wire[at + green] = colour >> 8 & 255
        wire[at + blue] = colour & 255
        at += width
        led += 1
    return at
