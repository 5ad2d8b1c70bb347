"""What puts the site on a home screen: its manifest, and a die in a ring of lights as its icon."""

import io
import json
import math
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from host_sim.overlay import paints, pen
from host_sim.overlay.art import parts

SIZES = (180, 192, 512)

_NIGHT = "#171a42"
_SCALE = 10  # pixels to each of a picture's 100 units; shrinking then smooths the edges
_SIDE = 100 * _SCALE
# A launcher may cut away all that is more than 40 from the middle.
_RING, _LIGHT, _LIGHTS = 33, 4.4, 12


def files() -> dict[str, bytes]:
    icon = _icon()
    icons = {f"icons/{size}.png": _png(icon, size) for size in SIZES}
    manifest = {
        "name": "Glowboard",
        "short_name": "Glowboard",
        "start_url": "play.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for path, size in zip(icons, SIZES, strict=True)
            for purpose in ("any", "maskable")
        ],
    }
    return icons | {"manifest.webmanifest": json.dumps(manifest, indent=2).encode()}


def _icon() -> Image.Image:
    angles = [2 * math.pi * at / _LIGHTS for at in range(_LIGHTS)]
    spots = [(50 + _RING * math.sin(angle), 50 - _RING * math.cos(angle)) for angle in angles]
    hues = [paints.rainbow(at % 6) for at in range(_LIGHTS)]
    lights = _painted("".join(map(_light, spots, hues)))
    glow = Image.alpha_composite(Image.new("RGBA", lights.size, "black"), lights)
    glow = glow.filter(ImageFilter.GaussianBlur(3.5 * _SCALE))
    icon = ImageChops.screen(Image.new("RGBA", lights.size, _NIGHT), glow)
    icon.alpha_composite(lights)
    side = 52 * _SCALE
    die = _painted(parts.die(parts.WHITE, parts.INK)).rotate(-12, Image.Resampling.BICUBIC)
    icon.alpha_composite(die.resize((side, side)), ((_SIDE - side) // 2,) * 2)
    return icon.convert("RGB")


def _light(spot: tuple[float, float], hue: str) -> str:
    return pen.disc(*spot, _LIGHT, hue) + pen.disc(*spot, _LIGHT / 2, pen.tint(hue, 0.3))


def _painted(picture: str) -> Image.Image:
    """Pillow reads no SVG. This paints the insides of rectangles and circles, which is enough."""
    image = Image.new("RGBA", (_SIDE, _SIDE))
    brush = ImageDraw.Draw(image)
    for shape in ElementTree.fromstring(f"<g>{picture}</g>"):
        fill = shape.get("fill")
        if shape.tag == "circle":
            x, y, radius = _measures(shape, "cx", "cy", "r")
            brush.circle((x, y), radius, fill)
        else:
            x, y, width, height, corner = _measures(shape, "x", "y", "width", "height", "rx")
            brush.rounded_rectangle((x, y, x + width, y + height), corner, fill)
    return image


def _measures(shape: ElementTree.Element, *names: str) -> list[float]:
    return [_SCALE * float(shape.attrib[name]) for name in names]


def _png(icon: Image.Image, size: int) -> bytes:
    file = io.BytesIO()
    icon.resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
