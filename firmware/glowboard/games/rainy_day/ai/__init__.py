"""The simulated players, used by the coach, the robot cats and the odds. Start at `players.choose`.

    players     the three kinds of player
    evaluation  where a cat's mice may lie, and what each space is therefore worth to it

All numbers are integers, because a float allocates on a Pico. The weights are heuristic, and
`glowboard odds --game rainy-day` measures how well they play. Changing one changes the robots'
choices, and so what a seeded script does. So does adding or removing a `yield`, which takes a tick.
"""
