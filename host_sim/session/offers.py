"""What a finger can take now: the device's own choices, and the dice that a button would roll."""

from typing import Any

from glowboard.app.view import MatchView
from glowboard.ui.buttons import ACT, BLUE, ROLL
from host_sim.phrases.story import Story
from host_sim.session import table


def of(match: MatchView, teller: Story) -> list[dict[str, Any]]:
    own, state = table.of(match.game), match.shown_state()
    leds = {choice: [led] for choice, led in zip(match.choices, match.choice_leds(), strict=True)}
    for button in (ROLL, BLUE):
        if match.meaning(button) == ACT:
            action = str(match.action(button))
            zones = [zone for zone in match.layout.first if action in own.ROLLS.get(zone, ())]
            leds[action] = [led for zone in zones for led in match.layout.leds(zone)]
    offers = []
    for action, its_leds in leds.items():
        lines = {"tap": f"take {action}", "point": f"point {action}"}
        offer = lines | {"leds": its_leds, "chosen": action == match.choice}
        if target := own.target(state, action):
            offer |= {"space": target.space, "piece": target.piece, "pictures": [*target.pictures]}
        if target and target.pictures:
            offer |= {
                "name": teller.offer(state, action),
                "word": teller.short_offer(state, action),
            }
        offers.append(offer)
    return offers
