"""A million random events, shared between two monkeys, with the memory that each holds as it goes."""

import gc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil

from autoplay.monkey import Monkey
from autoplay.sandbox import sandbox
from benchmarks.table import Row, heading, line, under

EVENTS, SEEDS, PARTS = 1_000_000, (1, 2), 10
MOST_GROWTH = 10  # per cent, from the first half of a run to the second; the caches fill in the first


def megabytes_by_part(seed: int) -> list[float]:
    """Any exception in the game ends the benchmark."""
    gc.freeze()  # or each closed scene would have the modules searched for garbage
    sizes = []
    with sandbox() as folder:
        monkey = Monkey(seed, folder)
        for _ in range(PARTS):
            monkey.run(EVENTS // len(SEEDS) // PARTS)
            gc.collect()
            sizes.append(psutil.Process().memory_info().rss / 1e6)
        monkey.driver.close()
    return sizes


def run() -> Iterator[Row | str]:
    with ProcessPoolExecutor(len(SEEDS), get_context("spawn")) as pool:
        runs = list(pool.map(megabytes_by_part, SEEDS))
    growth = max(100 * (max(sizes[PARTS // 2 :]) / max(sizes[: PARTS // 2]) - 1) for sizes in runs)
    yield under(
        f"Growth of memory over {EVENTS:,} random events, with no exception", growth, MOST_GROWTH, "%"
    )
    titles = ("MB after", *(f"{100 * part // PARTS}%" for part in range(1, PARTS + 1)))
    rows = [
        line((f"Seed {seed}", *(f"{size:.0f}" for size in sizes)))
        for seed, sizes in zip(SEEDS, runs, strict=True)
    ]
    yield "\n".join([heading(titles), *rows])
