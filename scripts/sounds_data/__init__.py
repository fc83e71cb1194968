"""The parts of build_sounds.py: two accents, and the aligner that both go through."""
