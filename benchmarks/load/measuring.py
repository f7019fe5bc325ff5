"""One measurement of a server under load, and the options that size it."""

import argparse
import time
from typing import NamedTuple


def bounded(most):
    def number(text):
        if not 0 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"give a number from 0 to {most}")
        return int(text)

    return number


def new_parser(description, seconds):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rooms", type=bounded(3500), default=2000, help="half of them Prism Hex")
    parser.add_argument("--rate", type=bounded(2000), default=500, help="moves a second")
    parser.add_argument("--seconds", type=bounded(300), default=seconds, help="for a measurement")
    return parser


class Reading(NamedTuple):
    cpu_seconds: float
    seconds: float
    #: How long each move took to reach everyone, sorted.
    delays: list[float]

    @property
    def share_of_core(self):
        return self.cpu_seconds / self.seconds

    def cpu_ms_a_move(self, idle_share=0.0):
        return 1000 * (self.cpu_seconds - idle_share * self.seconds) / len(self.delays)

    def delay_ms(self, percent):
        return 1000 * self.delays[len(self.delays) * percent // 100]


async def read(server, crowd, tables, options):
    cpu, began = server.cpu_seconds(), time.monotonic()
    delays = sorted(await crowd.play(tables, options.rate, options.seconds))
    return Reading(server.cpu_seconds() - cpu, time.monotonic() - began, delays)
