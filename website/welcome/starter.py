"""The starter's page for the site, from the same source as its Markdown and its PDF."""

import json
import re
from typing import Any

from hardware.generate import circuit, shopping
from hardware.generate.starter import page, pdf, picture
from website import repository

# The page's last section is left out: it says how to do without the site.
_SECTIONS = ("buy", "build", "play", "trouble", "safety")


def files() -> dict[str, bytes]:
    wired = circuit.starter(circuit.ALL_PINS)
    made = {}
    for language in page.LANGUAGES:
        text = page.write(wired, language)
        svg = picture.draw(wired, text.labels)
        made[f"wiring-{language}.svg"] = svg.encode()
        made[f"glowboard-starter-{language}.pdf"] = pdf.draw(text, svg)
        made[f"starter-{language}.json"] = json.dumps(_for_the_site(text)).encode()
    return made


def _for_the_site(text: page.Page) -> dict[str, Any]:
    under: dict[str, list[dict[str, str]]] = {}
    for block in text.blocks:
        if block.kind == "heading":
            section = under[block.text] = []
        else:
            section.append({"kind": block.kind, "text": _relinked(block.text)})
    headings = {name: page.TEXT[name]["heading"][text.language] for name in _SECTIONS}
    return {
        "intro": text.intro,
        "view": text.labels["view"],
        "sections": {
            name: {"heading": heading, "blocks": under[heading]}
            for name, heading in headings.items()
        },
        "cost": {
            "least": shopping.cost(shopping.STARTER_LEAST),
            "all": shopping.cost(shopping.STARTER),
            "full": shopping.cost(shopping.FULL),
        },
        "guide": repository.link("hardware/guide.md"),
    }


def _relinked(text: str) -> str:
    """A link leads to a file beside the Markdown. Without the project's address, its words stay."""

    def replace(link: re.Match[str]) -> str:
        address = repository.link(f"hardware/{link[2]}")
        return f"[{link[1]}]({address})" if address else link[1]

    return re.sub(r"\[(.+?)\]\((.+?)\)", replace, text)
