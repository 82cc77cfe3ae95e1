"""CPU per run beside the peers, how it scales, and the time to a first answer."""

import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.processes import OXYGENTS, OXYGRAPH, PEERS, Subject
from benchmarks.report import Samples, compare, draw, spread, table

WORKLOADS = {
    "10 tool rounds": "rounds 10",
    "A 2,000-chunk answer": "tokens 2000",
    "8 parallel sub-agents of 2 rounds": "fan 8",
}
SAMPLES = 7
RUNS_PER_SAMPLE = 3
CHART = Path("docs/images/cpu.svg")


def against_peers(url: str) -> None:
    """Each sample is a new process with empty storage, since OxyGent slows as its files grow."""
    frameworks = [OXYGRAPH, *PEERS]
    panels: dict[str, Samples] = {title: {f.name: [] for f in frameworks} for title in WORKLOADS}
    for _ in range(SAMPLES):
        for framework in frameworks:
            with Subject(framework, url) as subject:
                subject.run("tokens 20")  # imports, connections and first-use caches
                subject.run("fan 1")
                subject.run("rounds 2")
                for title, query in WORKLOADS.items():
                    panels[title][framework.name].append(subject.run(query, RUNS_PER_SAMPLE))
    panels = {f"{title}: CPU ms per run": samples for title, samples in panels.items()}
    for title, samples in panels.items():
        compare(title, samples)
    draw(panels, CHART)


def scaling(url: str) -> None:
    cases = {
        "Rounds, 10 to 100": [("rounds 10", {}), ("rounds 100", {})],
        "Fan-out, 8 to 80": [("fan 8", {}), ("fan 80", {"aides": 80})],
        "Tools, 20 to 200 (10 rounds)": [("rounds 10", {"tools": n}) for n in (20, 200)],
    }
    rows: list[list[object]] = [["", "Small", "Ten times that", "Ratio"]]
    for title, sizes in cases.items():
        with ExitStack() as stack:
            pair = [(stack.enter_context(Subject(OXYGRAPH, url, **o)), q) for q, o in sizes]
            runs = [[subject.run(query) for subject, query in pair] for _ in range(2 * SAMPLES)]
        small, large = ([run[side] for run in runs[1:]] for side in (0, 1))
        rows.append([title, spread(small), spread(large), f"{median(large) / median(small):.1f}"])
    table("Scaling: oxygraph's CPU ms per run", rows)


def first_answer(url: str) -> None:
    samples: Samples = {framework.name: [] for framework in (OXYGRAPH, *OXYGENTS)}
    for _ in range(SAMPLES + 1):
        for framework in (OXYGRAPH, *OXYGENTS):
            began = time.perf_counter()
            with Subject(framework, url, aides=1) as subject:
                subject.run("rounds 1")
                samples[framework.name].append((time.perf_counter() - began) * 1000)
    compare("From process start to the first answer, ms", {k: v[1:] for k, v in samples.items()})
