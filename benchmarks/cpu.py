"""CPU per run beside the peers, how it scales, and the time to a first answer."""

import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.processes import OXYGENTS, OXYGRAPH, PEERS, Cpu, Subject
from benchmarks.report import Samples, compare, draw, spread, table

WORKLOADS = {
    "10 tool rounds": "rounds 10",
    "A 2,000-chunk answer": "tokens 2000",
    "8 parallel sub-agents of 2 rounds": "fan 8",
    "1 tool round": "rounds 1",
}
SAMPLES = 7
RUNS_PER_PROCESS = 4
WARM_UP = ("tokens 20", "fan 1", "rounds 2")  # imports, connections and first-use caches
CHART = Path("docs/images/cpu.svg")


def against_peers(url: str, has_logs: bool = True) -> None:
    """New processes start with empty storage, since OxyGent slows as its files grow. They take
    turns run by run, since the speed of a shared machine drifts from second to second, and in a
    changing order, since a run leaves the processor's caches warm for a program like its own."""
    frameworks = [OXYGRAPH, *PEERS]
    runs: dict[str, dict[str, list[Cpu]]] = {t: {f.name: [] for f in frameworks} for t in WORKLOADS}
    order = Random(0)
    memory: dict[str, Samples] = {"a first answer": defaultdict(list), "all": defaultdict(list)}
    for _ in range(SAMPLES):
        with ExitStack() as stack:
            subjects = [stack.enter_context(Subject(f, url, has_logs=has_logs)) for f in frameworks]
            for subject in subjects:
                subject.run("rounds 1")
                memory["a first answer"][subject.name].append(subject.resident_mb())
            for query, subject in product(WARM_UP, subjects):
                subject.run(query)
            for (title, query), _ in product(WORKLOADS.items(), range(RUNS_PER_PROCESS)):
                for subject in order.sample(subjects, len(subjects)):
                    runs[title][subject.name].append(subject.run(query))
            for subject in subjects:
                memory["all"][subject.name].append(subject.resident_mb())
    until_answer, with_writes = (
        {
            title: {name: [cpu[side] for cpu in each] for name, each in by_name.items()}
            for title, by_name in runs.items()
        }
        for side in (0, 1)
    )
    if not has_logs:
        return compare("CPU ms per run, until the answer, with logs off", until_answer)
    compare("CPU ms per run, until the answer", until_answer)
    compare("CPU ms per run, with what is written behind", with_writes)
    compare("Resident MB", {f"After {when}": samples for when, samples in memory.items()})
    draw({f"{title}: CPU ms per run": samples for title, samples in until_answer.items()}, CHART)
    return None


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
        small, large = ([run[side].until_answer for run in runs[1:]] for side in (0, 1))
        rows.append([title, spread(small), spread(large), f"{median(large) / median(small):.1f}"])
    table("Scaling: oxygraph's CPU ms per run", rows)


def first_answer(url: str) -> None:
    samples: Samples = defaultdict(list)
    for _ in range(SAMPLES + 1):
        for framework in (OXYGRAPH, *OXYGENTS):
            began = time.perf_counter()
            with Subject(framework, url, aides=1, settle=0) as subject:
                subject.run("rounds 1")
                samples[framework.name].append((time.perf_counter() - began) * 1000)
    warm = {name: values[1:] for name, values in samples.items()}
    compare("Start-up, ms", {"From the process's start to the first answer": warm})
