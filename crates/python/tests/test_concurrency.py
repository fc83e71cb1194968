"""Threads, processes and Ctrl-C. Time limits here only keep a failure from hanging."""

import functools
import multiprocessing
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordladder import WordList

# With this switch interval Python never takes the GIL from a thread. So the second thread runs
# during the call only if the call gives the GIL up.
INTERRUPTED = """
import functools, itertools, os, signal, sys, threading, wordladder
signal.signal(signal.SIGINT, signal.default_int_handler)
english = wordladder.WordList.english()
cube = wordladder.WordList(map("".join, itertools.product("ab", repeat=18)))
call = functools.partial({arguments})
sys.setswitchinterval(1000)
called = threading.Event()
threading.Thread(target=lambda: (called.wait(), os.kill(os.getpid(), signal.SIGINT))).start()
finished = []
try:
    called.set()
    # `extend` would store the result of a call that only heard the signal at its end.
    finished.extend(itertools.starmap(call, [()]))
except KeyboardInterrupt:
    print(len(finished), len(english.solve("hot", "dot")))
"""

TIMED_OUT = """
import collections, itertools, signal, wordladder
cube = wordladder.WordList(map("".join, itertools.product("ab", repeat=16)))
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    {statement}
except KeyboardInterrupt:
    print("stopped")
"""

FORKED_MID_CALL = """
import os, signal, sys, threading, time, wordladder
english = wordladder.WordList.english()
solve = lambda: english.solve("cat", "coat", moves="change,resize,anagram")
threading.Thread(target=solve).start()
time.sleep(0.02)
if os.fork() == 0:
    signal.alarm(60)
    print(*solve(), flush=True)
    os._exit(0)
os.wait()
"""


def output_of(program: str) -> str:
    return subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120).strip()


@pytest.mark.parametrize(
    "arguments",
    [
        "cube.stats, distances=True",
        "cube.edges",
        "cube.generate, steps=18, number=10**9",
        "cube.steps, [('a' * 18, 'b' * 18), ('ab' * 9, 'ba' * 9)] * 500, avoid=['a' * 17 + 'b']",
        "cube.solve, 'a' * 18, 'b' * 18, steps=41",
        "cube.solve, 'a' * 18, 'b' * 18, method='scan'",
        "english.generate, length=(3, 6), number=500_000",
    ],
)
def test_long_calls_release_the_gil_and_stop_on_ctrl_c(arguments: str) -> None:
    assert output_of(INTERRUPTED.format(arguments=arguments)) == "0 2"


@pytest.mark.parametrize(
    "statement",
    [
        "collections.deque(cube.ladders('a' * 16, 'b' * 16), maxlen=0)",
        "wordladder.WordList(itertools.repeat(''))",
        "import os; wordladder.WordList.load(f'/dev/fd/{os.pipe()[0]}')",
    ],
)
def test_endless_input_and_output_stop_on_a_signal(statement: str) -> None:
    assert output_of(TIMED_OUT.format(statement=statement)) == "stopped"


def test_threads_share_a_list(english: WordList) -> None:
    words, fresh = english.words(length=4, common=True)[:200], WordList(english)
    expected = [english.solve("cat", word, moves="change,resize") for word in words]
    with ThreadPoolExecutor(4) as pool:
        solve = functools.partial(fresh.solve, "cat", moves="change,resize")
        assert list(pool.map(solve, words)) == expected


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("start_method", ["fork", "spawn"])
def test_workers_get_the_same_answers(english: WordList, start_method: str) -> None:
    words = english.words(length=4)
    pairs = list(zip(words, reversed(words), strict=True))
    for word_list in (english, WordList(words)):
        expected = word_list.steps(pairs)
        with multiprocessing.get_context(start_method).Pool(2) as pool:
            assert pool.map_async(word_list.steps, [pairs] * 2).get(120) == [expected] * 2


def test_a_fork_while_another_thread_builds_an_index() -> None:
    assert output_of(FORKED_MID_CALL) == "cat coat"
