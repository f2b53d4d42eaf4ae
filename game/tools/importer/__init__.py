"""Read other people's mazes, as text or as pictures, and ask about what a file leaves open."""

from game.strings import add_words
from game.tools.importer.strings import en, zh

add_words(en.TABLE, zh.TABLE)
