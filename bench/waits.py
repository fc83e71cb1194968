"""Requests for puzzles and chains that nobody should wait for."""

import random
from pathlib import Path

from measure import once, output

NAMED = [
    "generate --linked --number 31",
    "generate --linked --clues --age 9 --number 6",
    "generate --difficulty hard --number 31",
    "generate --unique --number 31",
    "generate --steps 14",
    "chain --through {words}",
]

MOVES = [
    "change",
    "change,resize",
    "change,anagram",
    "change,resize,anagram",
    "resize",
    "anagram,resize",
    "sound",
    "change,resize,sound",
    "chunk",
    "change,chunk",
]

# A mix takes each group with the chance beside it, and then one of the group's choices.
SHARED = [
    (0.25, ["--linked"]),
    (0.3, ["--clues", "--clue-style witty"]),
    (0.4, ["--age 7", "--age 9", "--age 12", "--top 3000"]),
    (0.3, ["--length 3", "--length 5", "--length 3-6"]),
    (0.15, ["--from cold", "--to warm", "--from cat --to dog"]),
    (0.15, ["--avoid bear,sale,cot"]),
    (0.15, ["--dictionary small", "--dictionary huge"]),
]
GROUPS = {
    "generate": [
        *SHARED,
        (0.3, ["--steps 3", "--steps 5-6", "--steps 8", "--steps 7-12", "--steps 14"]),
        (0.3, ["--difficulty easy", "--difficulty hard", "--difficulty easy,medium,hard"]),
        (0.2, ["--theme animals", "--plain-ends", "--ends {words}", "--split test"]),
        (0.15, ["--unique"]),
        (0.1, ["--common"]),
    ],
    "chain": [
        *SHARED,
        (0.4, ["--steps 4", "--steps 12", "--steps 20"]),
        (0.5, ["--pattern cvc", "--letters satpinmd", "--through {words}", "--focus sh"]),
    ],
}


def mixes(count: int) -> list[str]:
    """The same mixes of documented flags in every run."""
    dice, made = random.Random(1), []
    for seed in range(count):
        command = dice.choice(["generate", "generate", "chain"])
        flags = [dice.choice(group) for chance, group in GROUPS[command] if dice.random() < chance]
        size = f"--moves {dice.choice(MOVES)} --number {dice.choice([1, 6, 31])} --seed {seed}"
        made.append(" ".join([command, *flags, size]))
    return made


def spelling_words(binary: Path, folder: Path) -> Path:
    """A file of 200 common words."""
    words = output([binary, "words", "--common", "--length", "3-6"]).split()
    path = folder / "spelling.txt"
    path.write_text("\n".join(random.Random(1).sample(words, 200)), encoding="utf-8")
    return path


def seconds(binary: Path, request: str, words: Path) -> float:
    """To its answer or its refusal. Bad usage would be quick, and prove nothing."""
    time, ran = once([binary, *(it.format(words=words) for it in request.split())], may_refuse=True)
    if "Usage:" in ran.stderr:
        ran.check_returncode()
    return time
