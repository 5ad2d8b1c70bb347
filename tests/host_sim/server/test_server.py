"""The server without a browser."""

import asyncio
import http.client
import io
import json
import multiprocessing
from urllib.parse import urlsplit

import aiohttp
import pypdfium2
import pytest

from glowboard.games import GAMES, boxes, modes
from host_sim import odds
from host_sim.files import box_forms, transcript
from host_sim.odds.series import cores
from tests.support.page import served

SCHOOL = boxes.stand_in("licht-aus").data
HOUSE = boxes.stand_in("rainy-day").data
LONG = SCHOOL | {"corridors": {"m": 12, "l": 14, "r": 4}, "links": [*SCHOOL["links"], "l14 r1"]}


@pytest.fixture
def url(tmp_path):
    with served(tmp_path) as address:
        yield address


def ask(url, path, body=None, headers=None):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    body = json.dumps(body) if isinstance(body, dict) else body
    connection.request("GET" if body is None else "POST", path, body, headers or {})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


class Page:
    """Speaks to the WebSocket as the page does."""

    def __init__(self, socket):
        self.socket, self.state, self.sent = socket, {}, 0

    async def send(self, *lines):
        for line in lines:
            await self.socket.send_str(line)
            self.sent += 1

    async def until(self, holds):
        while not (self.state.get("lines_received") == self.sent and holds(self.state["view"])):
            self.state |= await self.socket.receive_json(timeout=60)
        return self.state["view"]

    async def tap(self, *buttons):
        await self.send(*[f"{edge} {button}" for button in buttons for edge in ("down", "up")])
        return await self.until(lambda view: view["ready"])


def live(url, talk):
    """`talk` gets a function that opens a page."""

    async def run():
        async with aiohttp.ClientSession() as session:

            async def visit(**options):
                return Page(await session.ws_connect(f"{url}live", **options))

            await talk(visit)

    asyncio.run(run())


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "rebound.example"},
        {"Host": "rebound.example:80", "Origin": "http://rebound.example:80"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_other_origins_and_hosts_are_refused_everywhere(url, headers):
    for path in ("/", "/editor", "/play.html", "/transcript", "/page/play/main.js", "/live"):
        assert ask(url, path, headers=headers).status == 403
    assert ask(url, "/box/try", SCHOOL, headers).status == 403


def test_the_socket_opens_only_for_its_own_page(url):
    async def talk(visit):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await visit(origin="http://elsewhere.example")
        assert (await (await visit(origin=url[:-1])).tap())["ask"].startswith("Roll")

    live(url, talk)


def test_a_link_from_elsewhere_opens_the_page_and_nothing_else(url):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert [ask(url, path, headers=link).status for path in ("/", "/transcript")] == [200, 403]


def test_the_page_may_load_nothing_from_elsewhere_and_run_no_inline_code(url):
    policy = ask(url, "/").headers["Content-Security-Policy"]
    rules = {name: values for name, *values in map(str.split, policy.split(";"))}
    assert rules["default-src"] == rules["frame-ancestors"] == ["'none'"]
    assert rules["script-src"] == rules["style-src"] == ["'self'"]
    assert rules["connect-src"] == ["'self'", f"ws://{urlsplit(url).netloc}"]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/../server.py", 404),
        ("/page/%2e%2e/%2e%2e/server.py", 404),
        ("/pictures/unicorn.svg", 404),
        ("/pictures/chess/menu.svg", 404),
        ("/games/dice/story.py", 404),
        ("/box/kits?language=../page", 400),
        ("/live", 400),
    ],
)
def test_only_the_page_is_served(url, path, status):
    assert ask(url, path).status == status


def test_bad_messages_change_nothing_and_an_oversized_one_ends_only_its_own_connection(url):
    async def talk(visit):
        page, flooder = await visit(), await visit()
        before = await page.tap()
        await page.socket.send_bytes(b"down roll")
        await page.send("", "down", "down menu", "down roll now", "up roll", "language xx", "{}")
        await page.send("plug", "plug in", "hold roll", "end-trial", "\x00\u202e")
        await flooder.send("x" * 100_000)
        async for _ in flooder.socket:
            pass
        assert flooder.socket.closed
        assert await page.tap() == before
        assert (await page.tap("step"))["public"]["caretaker"] == 1

    live(url, talk)


def test_a_lost_connection_lets_go_of_its_button(url):
    async def talk(visit):
        gone, page = await visit(), await visit()
        await gone.send("down step")
        await page.until(lambda view: view["public"]["caretaker"] == 1 and view["ready"])
        await gone.socket.close()
        assert (await page.tap("step"))["public"]["caretaker"] == 2

    live(url, talk)


def test_the_plug_darkens_the_strip_and_loses_nothing(url):
    async def talk(visit):
        page = await visit()
        table = (await page.tap("roll"))["public"]
        assert table["white"] and int(page.state["leds"], 16) and page.state["tones"]
        await page.send("plug out", "down step", "up step")
        await page.until(lambda view: not view["plugged"])
        assert not int(page.state["leds"], 16)
        await page.send("plug in")
        assert (await page.tap())["public"]["white"] == table["white"]

    live(url, talk)


def test_a_trial_plays_the_box_and_leaves_the_family_s_game_alone(url, tmp_path):
    async def talk(visit):
        page = await visit()
        await page.tap("step")
        flash = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
        box = HOUSE | {"spinner_numbers": [7]}
        assert (await asyncio.to_thread(ask, url, "/box/try", box)).status == 200
        assert (await page.tap("roll"))["public"]["spin"] == 7
        await page.send("end-trial")
        assert (await page.tap())["public"]["caretaker"] == 1
        assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == flash

    live(url, talk)


def test_the_transcript_holds_the_family_s_box(tmp_path):
    async def talk(visit):
        await (await visit()).tap("roll")

    with served(tmp_path, mode="referee", box=SCHOOL | {"stairs": 2}) as url:
        live(url, talk)
        (tmp_path / "saved.game").write_bytes(ask(url, "/transcript").body)
    saved = transcript.read(tmp_path / "saved.game")
    assert saved.box.stairs == 2
    assert next(saved.play(saved.new_state()))[0].startswith("white ")


@pytest.mark.parametrize("game", GAMES)
def test_the_check_counts_leds_and_gives_a_file_that_reads_back(url, game):
    answer = json.loads(ask(url, "/box/check", boxes.stand_in(game).data).body)
    assert answer["stand_in"] and answer["file"]["name"] == f"{game}.json"
    assert box_forms.is_stand_in(boxes.from_bytes(answer["file"]["text"].encode()))
    needs = [mode["needs"] for mode in answer["modes"].values()]
    assert list(answer["modes"]) == modes(game)
    assert needs == sorted(set(needs)) and needs[0] >= 16 and needs[-1] <= 60


@pytest.mark.parametrize(
    ("body", "language", "problem"),
    [
        (SCHOOL | {"doors": ["l2"]}, "en", "Doors: there must be exactly 4, not 1."),
        (SCHOOL | {"doors": ["l2"]}, "de", "Türen: es müssen genau 4 sein, nicht 1."),
        (HOUSE | {"luck_cards": {"nap": 100, "dog": 1}}, "es", "de 0 a 100 cartas, no 101."),
        (b'{\n"game": }', "de", "Zeile 2: erwartet war ein Wert"),
        (b"", "es", "El archivo está vacío."),
        (b" " * 20_000, "en", "larger than the limit"),
        (b"\xff\x00\x80", "en", "Line 1"),
        ({"game": "\x1b[2J{0}"}, "en", '"?[2j{0}" is not known'),
    ],
)
def test_a_bad_box_is_explained_in_the_page_s_language(url, body, language, problem):
    for path in ("check", "try", "overlay", "odds"):
        response = ask(url, f"/box/{path}?language={language}", body)
        assert response.status == 422
        assert problem in json.loads(response.body)["problem"]


def test_a_box_too_long_for_the_referee_is_tried_and_printed_only_as_companion(url):
    found = json.loads(ask(url, "/box/check", LONG).body)["modes"]
    assert not found["companion"]["fit_error"]
    assert f"needs {found['referee']['needs']} LEDs" in found["referee"]["fit_error"]
    assert ask(url, "/box/try?mode=referee", LONG).status == 422
    assert ask(url, "/box/try?mode=companion", LONG).status == 200
    pages = pypdfium2.PdfDocument(io.BytesIO(ask(url, "/box/overlay?language=de", LONG).body))
    text = "".join(page.get_textpage().get_text_range() for page in pages)
    assert "(Begleiter)" in text and "(Spielleiter)" not in text


@pytest.mark.parametrize("typed", ["10", "144", "160"])
def test_an_overlay_is_printed_for_the_density_that_was_typed(url, typed):
    body = ask(url, f"/box/overlay?leds-per-metre={typed}", LONG).body
    assert (
        f"for {typed} LEDs a metre"
        in pypdfium2.PdfDocument(body)[0].get_textpage().get_text_range()
    )


@pytest.mark.parametrize("typed", ["9", "161", "", "viele"])
def test_another_density_is_refused_in_the_page_s_language(url, typed):
    response = ask(url, f"/box/overlay?language=de&leds-per-metre={typed}", LONG)
    problem = json.loads(response.body)["problem"]
    assert response.status == 422 and problem.startswith("LEDs pro Meter: ")
    assert "10 bis 160" in problem


def test_the_odds_are_those_of_the_command(url):
    *progress, last = map(json.loads, ask(url, "/box/odds", SCHOOL).body.splitlines())
    assert progress[0] == {"done": 0}
    assert last["odds"] == odds.measure(boxes.stand_in("licht-aus"), 20)


def test_play_goes_on_during_the_odds_and_they_end_with_the_server(tmp_path):
    async def talk(visit):
        async with aiohttp.request("POST", f"{url}box/odds", json=SCHOOL) as response:
            while not json.loads(await response.content.readline())["done"]:
                pass
            assert (await (await visit()).tap("step"))["public"]["caretaker"] == 1
            assert multiprocessing.active_children()

    with served(tmp_path, odds_games=100_000) as url:
        live(url, talk)
    assert not multiprocessing.active_children()


def test_a_newer_request_ends_the_older_odds_before_it_starts_any_worker(tmp_path):
    """No game on this box ends, so the older workers would go on for minutes."""
    endless = SCHOOL | {"white_die": ["fox"], "blue_die": ["fox"], "events": {"nothing": 1}}

    async def ask_six_times():
        async with aiohttp.ClientSession() as session:
            earlier, before = None, set()
            for _ in range(6):
                response = await session.post(f"{url}box/odds", json=endless)
                while not (workers := set(multiprocessing.active_children())) - before:
                    await response.content.readline()
                assert not workers & before
                if earlier:
                    assert json.loads((await earlier.read()).splitlines()[-1]) == {"odds": None}
                earlier, before = response, before | await all_of(workers, response)
            earlier.close()
            while multiprocessing.active_children():  # a page that has gone needs none either
                await asyncio.to_thread(ask, url, "/games.json")

    async def all_of(workers, response):
        while len(workers) < max(2, cores() - 1):
            await response.content.readline()
            workers = set(multiprocessing.active_children())
        return workers

    with served(tmp_path, odds_games=100_000) as url:
        asyncio.run(asyncio.wait_for(ask_six_times(), 120))


def test_leaving_the_editor_keeps_a_trial_of_the_same_box_and_no_other(url):
    async def talk(visit):
        page = await visit()

        async def after(path, box, *presses):
            assert (await asyncio.to_thread(ask, url, f"/box/{path}", box)).status == 200
            await page.send("")  # so that the next view is a later one
            view = await page.tap(*presses)
            return view["trial"], view["public"]["caretaker"]

        assert await after("leave", SCHOOL, "step", "step") == (False, 2)
        assert await after("try", SCHOOL, "step") == (True, 1)
        assert await after("leave", SCHOOL) == (True, 1)
        assert await after("leave", SCHOOL | {"stairs": 1}) == (True, 0)
        assert await after("leave", SCHOOL | {"doors": []}) == (False, 2)

    live(url, talk)


EVEN = list(range(19, 50, 2))
CHASED = {"game": "dice", "roll": [1, 2], "chaser": {"face": 1, "spaces": 1}}


def listed(leds):
    return ",".join(map(str, leds))


@pytest.mark.parametrize(
    ("box", "query", "settings"),
    [
        (SCHOOL, "players=0&track=", None),
        (SCHOOL, "players=4", {"players": 4}),
        (SCHOOL, "ends=19,49", {"layout": {"track": EVEN}}),
        (SCHOOL, "ends=+49+,19&track=20", {"layout": {"track": EVEN[::-1]}}),
        (SCHOOL, f"track={listed(EVEN)}", {"layout": {"track": EVEN}}),
        (HOUSE, f"ends=20,30&track={listed(EVEN)}", {"layout": {"track": EVEN}}),
        (CHASED, "ends=70,20&leds=70", {"strip": {"length": 70}, "layout": {"track": [70]}}),
    ],
)
def test_the_players_and_the_fit_go_into_the_settings_file(url, box, query, settings):
    answer = json.loads(ask(url, f"/box/check?{query}", box).body)
    assert not answer["fit"]["problem"]
    assert (answer["settings"] and json.loads(answer["settings"]["text"])) == settings


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("ends=19,30", "12 LEDs, but the walk has 16 steps"),
        ("ends=19,75", "LED 75, but the strip has only 60"),
        ("ends=16,49", "LED 16, which the dice"),
        ("ends=19,", 'whole number from 17 to 60, not ""'),
        (f"track={listed(EVEN[1:])}", "15 LEDs, but the walk has 16 steps"),
        (f"track={listed(EVEN)}&leds=48", "LED 49, but the strip has only 48"),
        (f"track={listed([*EVEN[:-1], 20])}", "turns round at LED 47"),
    ],
)
def test_a_fit_that_does_not_match_is_named_and_neither_tried_nor_printed(url, query, problem):
    answer = json.loads(ask(url, f"/box/check?{query}", SCHOOL).body)
    assert problem in answer["fit"]["problem"] and answer["file"]
    for path in ("try", "overlay"):
        response = ask(url, f"/box/{path}?{query}", SCHOOL)
        assert response.status == 422 and problem in json.loads(response.body)["problem"]


def test_the_editor_starts_from_the_simulator_s_settings_and_can_take_them_back(tmp_path):
    own = {"players": 2, "layout": {"track": EVEN, "reversed": True}}
    (tmp_path / "settings.json").write_text(json.dumps(own), encoding="utf-8")
    with served(tmp_path) as url:
        table = json.loads(ask(url, "/box/kits").body)["table"]
        assert (table["players"], table["track"]) == (2, EVEN)
        for query, settings in (("", own), ("players=0&track=", {"layout": {"reversed": True}})):
            answer = json.loads(ask(url, f"/box/check?{query}", SCHOOL).body)
            assert json.loads(answer["settings"]["text"]) == settings


def test_a_press_of_one_s_own_takes_over_from_the_guide(url):
    async def talk(visit):
        page = await visit()
        await page.send("item fit", "down step", "up step")
        assert not (await page.until(lambda view: view["ready"])).get("fit_stage")
        await page.send("item fit")
        assert (await page.until(lambda view: view["ready"]))["fit_stage"] == "first"
        assert page.state["strip"]["along_board"]

    live(url, talk)
