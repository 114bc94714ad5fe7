"""The pipe to the worker, which is all that the interpreter has of the world outside it."""

import posix

QUESTIONS = 3
RESULT = 4


def receive() -> bytes:
    return b"".join(iter(lambda: posix.read(QUESTIONS, 1 << 16), b""))


def exchange(question: str) -> bytes:
    posix.write(QUESTIONS, question.encode())
    return receive()


def conclude(result: str) -> None:
    posix.write(RESULT, result.encode())
