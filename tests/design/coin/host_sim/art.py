from host_sim.overlay.art import parts

NAMES = ("coin", "heads", "tails", "mint", "mint-fair", "mint-loaded")
PICTURES = {name: parts.badge(number, parts.YELLOW) for number, name in enumerate(NAMES)}
