from typing import ClassVar

from host_sim.phrases import story


class Story(story.Story):
    DETAILS: ClassVar = {"landed": "side"}
    BADGES: ClassVar = {"landed": "{0}"}
