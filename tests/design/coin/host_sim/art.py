from host_sim.overlay.art import parts

NAMES = ("coin", "heads", "tails", "tails-1", "tails-0")
PICTURES = {name: parts.badge(number, parts.YELLOW) for number, name in enumerate(NAMES)}
