"""Source code, split into pieces that each have a colour."""

from pygments.lexers import get_lexer_by_name
from pygments.token import Token

from game.recording.moment import Ink, Line

_INKS = {
    Token.Comment.Preproc: Ink.KEYWORD,
    Token.Comment: Ink.COMMENT,
    Token.String.Doc: Ink.COMMENT,
    Token.String: Ink.STRING,
    Token.Number: Ink.NUMBER,
    Token.Keyword.Constant: Ink.NUMBER,
    Token.Keyword: Ink.KEYWORD,
    Token.Operator.Word: Ink.KEYWORD,
    Token.Name.Function: Ink.NAME,
    Token.Name.Builtin: Ink.NAME,
}


def coloured(text: str, language: str = "python") -> list[Line]:
    lines: list[list[tuple[str, Ink]]] = [[]]
    for token, words in get_lexer_by_name(language, stripnl=False, tabsize=4).get_tokens(text):
        ink = next((ink for kind, ink in _INKS.items() if token in kind), Ink.PLAIN)
        for number, piece in enumerate(words.split("\n")):
            if number:
                lines.append([])
            if lines[-1] and lines[-1][-1][1] == ink:
                piece = lines[-1].pop()[0] + piece
            lines[-1] += [(piece, ink)] if piece else []
    return list(map(tuple, lines[:-1]))
