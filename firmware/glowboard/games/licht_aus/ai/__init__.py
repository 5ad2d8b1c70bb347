"""The simulated players, used by the device's coach and by the odds. Start at `players.choose`.

    players     the three kinds of player, with `random` and `child` in full
    best        the strongest player, which tries each action and compares the positions
    evaluation  the cost of a position: roughly the steps that the animals still need
    routes      the distance home from each space
    time_left   how long the caretaker still needs, and the chance of getting home before that

Distances and costs are in sixteenths of a step, and lower is better. All numbers are integers,
because a float allocates on a Pico. The weights are heuristic, and `make bench ARGS=strength`
measures how well they play. Changing one changes the coach's choices, and so what a seeded script
does. So does adding or removing a `yield`, which takes a tick.
"""
