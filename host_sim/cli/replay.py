"""`glowboard replay`: check transcripts and tell their games."""

import argparse
import json
from pathlib import Path

from glowboard.config.errors import printable
from host_sim.files import transcript
from host_sim.files.box_forms import is_stand_in
from host_sim.phrases import LANGUAGES, story


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a transcript")
    parser.add_argument(
        "--json",
        action="store_true",
        help="print the state before the first action and after each, one JSON object a line",
    )
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the story")


def run(arguments: argparse.Namespace) -> None:
    for at, path in enumerate(arguments.files):
        record = transcript.read(path)
        if arguments.json:
            _print_states(record)
        else:
            print(end="\n" if at else "")
            _print_story(record, arguments.language)


def _print_states(record: transcript.Transcript) -> None:
    state = record.new_state()
    print(json.dumps(state.report()))
    for _ in record.play(state):
        print(json.dumps(state.report()))


def _print_story(record: transcript.Transcript, language: str) -> None:
    state = record.new_state()
    teller = story.of(record.box, record.mode, language, record.options)
    print(printable(f"{record.file}: {record.box.game}"))
    if is_stand_in(record.box):
        print(teller.say("remark.stand-in"))
    told = False
    for _, events in record.play(state):
        for event in events:
            if teller.opens_turn(event) or not told:
                print()
            print(teller.tell(event))
            told = True
    if not state.result:
        print(f"\n{teller.say('remark.unfinished')} {teller.ask(state)}")
