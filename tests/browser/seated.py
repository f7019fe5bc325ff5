"""Tables at which a test sits down."""

from tests.plays import random_record


def online_game(server, game="prism", people=2, **plan):
    """A started game with no stand-ins. Gives the guests by seat, and its code."""
    guests = [server.guest(name) for name in ("Mina", "Joon", "Sam", "Ana")[:people]]
    code = guests[0].room(game, ["me"] + ["open"] * (people - 1), **{"turn_seconds": None} | plan)
    guests[0].do(code, "configure", stand_ins=False)
    for seat, guest in enumerate(guests[1:], 2):
        guest.do(code, "sit", seat=seat)
    guests[0].do(code, "start")
    return guests, code


def play_randomly(guests, code, start, count):
    """Plays one seeded game on, up to `count` moves. Gives all of its moves."""
    moves = random_record(start, 1).moves
    view = guests[0].view(code)
    for move in moves[len(view["moves"]) : count]:
        view = guests[(view["turn"] - 1) % len(guests)].move(code, move)
    return moves


def open_table(device, server, guest, code, *screen, **options):
    home = getattr(server, "home", server.url)
    phone = device(f"{home}/r/{code}", *screen, token=guest.token, **options)
    phone.find(".frame_table").wait_for()
    phone.settle()
    return phone


def says(phone):
    return phone.find(".Status_message")
