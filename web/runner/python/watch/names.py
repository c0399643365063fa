"""Tells from a file's name whether it may be given the input."""

import re

# What a program is set up by, or has left for itself.
NOT_INPUT = re.compile(
    r"(\.(json|pkl|pickle|cache|cfg|ini|toml|env|ya?ml|pyc?)|(^|/)(cache|memo|output)\.\w+)$",
    re.IGNORECASE,
)
# Any other name that a program only asks about may be meant for a folder, or for what it will write.
DATA = re.compile(r"(\.(txt|in|dat|data|csv|sdk)|input[^/.]*)$", re.IGNORECASE)
