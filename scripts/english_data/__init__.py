"""The parts of scripts/build_word_data.py, which builds the English word data."""


class BuildError(Exception):
    """A problem that the person running the script can mend."""
