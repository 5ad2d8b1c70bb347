"""Whatever is typed into any field, the verdict names the field and the cause in its language."""

import re

import pytest

from glowboard.games import GAMES
from tests.support.editor import editor, judged, open_file, saved_box, says

# Each field in turn, within the page, since there are some hundred cases.
TRY_EACH_FIELD = """async ([selector, texts]) => {
  const verdict = document.getElementById("verdict");
  const type = (field, text) => new Promise((done) => {
    const watch = new MutationObserver(() => {
      if (verdict.getAttribute("aria-busy") === "true") return;
      watch.disconnect();
      done();
    });
    watch.observe(verdict, { attributeFilter: ["aria-busy"] });
    field.value = text;
    field.dispatchEvent(new Event("input"));
  });
  const found = [];
  for (const field of document.querySelectorAll(selector)) {
    const good = field.value;
    for (const text of texts) {
      await type(field, text);
      found.push({
        text,
        label: field.labels[0].textContent,
        said: verdict.querySelector("b").textContent,
        marked: field.getAttribute("aria-invalid") === "true",
      });
    }
    await type(field, good);
  }
  return found;
}"""


@pytest.mark.parametrize(("game", "language"), [*zip(GAMES, ("de", "es", "de"), strict=True)])
def test_every_number_field_refuses_what_is_no_count_by_its_own_name(visit, game, language):
    page = editor(visit, context={"locale": language}, game=game)
    if game == "dice":
        page.check("#has-chaser")
    if game != "rainy-day":
        page.check("#way-even")
    judged(page)
    # An LED of 999 has a cause of its own.
    counts = "#form [inputmode], #leds, #density"
    found = page.evaluate(TRY_EACH_FIELD, [counts, ["8,5", "999", ""]])
    found += page.evaluate(TRY_EACH_FIELD, ["#fit-fields input", ["19,5", "1.5"]])
    assert len(found) >= 10
    for case in found:
        name, _, cause = case["said"].partition(": ")
        assert case["label"].lower() in name.lower() and case["marked"], case
        whole = r"(das muss eine ganze Zahl von .+ sein, nicht|debe ser un número entero de .+, no)"
        assert re.fullmatch(f'{whole} "{case["text"]}".', cause), case


def test_the_other_mistakes_of_a_form_have_no_word_of_the_file(visit, flash):
    (flash / "settings.json").write_text('{"layout": {"every": 3}, "strip": {"length": 200}}')
    page = editor(visit, context={"locale": "de"})
    page.fill("#density", "10")
    says(page, "LEDs pro Meter: so liegen die genutzten Lichter 300 mm auseinander")
    page.fill("#density", "60")
    page.fill("#white-fox", "64")
    says(page, "Der weiße Würfel: zusammen müssen es 1 bis 64 sein, nicht 69.")
    page.check("#game-dice")
    page.fill("#roll-2", "a\u2019:")
    says(page, "Der weiße Würfel: in einer Seite darf vor : , ]")
    page.check("#game-rainy-day")
    page.fill("#numbers", "1 2,5 3")
    says(page, 'Zahlen der Drehscheibe: das muss eine ganze Zahl von 1 bis 200 sein, nicht "2,5".')
    page.fill("#numbers", "1,2,5")
    assert saved_box(page)["spinner_numbers"] == [1, 2, 5]
    open_file(page, {"players": 2}, "settings.json")
    assert "settings.json wurde nicht geöffnet. Das ist die Einstellungsdatei" in page.inner_text(
        "#news"
    )
