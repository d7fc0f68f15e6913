"""A small request beside heavy ones, and memory over many requests. All on loopback, and bounded."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import psutil

from tests.benchmarks.measuring import largest_boards, percentile, random_maze, table, timed
from tests.support.serving import serving

CLIENTS, SECONDS, REQUESTS = 8, 20, 10_000


def post(server, route, body):
    try:
        with urlopen(Request(f"{server.url}/api/v1/{route}", body.encode(), {"Accept-Encoding": "gzip"})) as reply:
            reply.read()
            return reply.status
    except HTTPError as error:
        return error.code


def under_load(server):
    heavy = [*(("meander", board) for board in largest_boards()), *[("meander/count", "0" * 144)] * 3]
    end = time.monotonic() + SECONDS

    def client(number):
        statuses = Counter()
        while time.monotonic() < end:
            statuses[post(server, *heavy[(number + statuses.total()) % len(heavy)])] += 1
        return statuses

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients, times = [pool.submit(client, number) for number in range(CLIENTS)], []
        while time.monotonic() < end:
            status, ms = timed(post, server, "maze", "1x1x\n***X")
            assert status == 200
            times.append(ms)
            time.sleep(0.05)
    statuses = dict(sum((each.result() for each in clients), Counter()))
    table(
        ["small mazes", "median ms", "95% within ms", "heavy replies by status"],
        [[len(times), median(times), percentile(times, 0.95), statuses]],
    )


def memory(server):
    process, rows = psutil.Process(server.process.pid), []
    for number in range(1, REQUESTS + 1):
        side = 4 + number % 11
        mix = [
            ("maze", random_maze(1 + number % 900)),
            ("meander", "0" * side**2),
            ("race", f"{number}\n{3 * number}"),
            ("maze", "?"),
        ]
        post(server, *mix[number % len(mix)])
        if number in (1000, 5000, REQUESTS):
            workers = sum(child.memory_info().rss for child in process.children())
            rows.append([f"{number:,}", process.memory_info().rss / 1e6, workers / 1e6])
    table(["after requests", "server MB", "workers MB"], rows)


def run():
    for benchmark in (under_load, memory):
        with serving() as server:
            benchmark(server)
