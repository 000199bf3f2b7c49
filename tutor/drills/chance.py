"""The one source of chance behind the pages. Tests put a seeded one in its place."""

from random import Random, SystemRandom

seeds: Random = SystemRandom()


def new_rng() -> Random:
    return Random(seeds.getrandbits(128))
