"""Talking to the example's chat bot."""

import queue
import subprocess
import threading
from contextlib import contextmanager

from tests.docs.pages import INTEGRATION, block_with


class Chat:
    def __init__(self, process):
        self.process, self._lines = process, queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        for line in self.process.stdout:
            self._lines.put(line.rstrip("\n"))
        self._lines.put(None)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def hear(self):
        line = self._lines.get(timeout=90)
        assert line is not None, "the bot has ended"
        return line

    def until(self, words):
        """The lines before the first that has these words."""
        lines = []
        while words not in (line := self.hear()):
            lines.append(line)
        return lines

    def follow(self, transcript):
        for line in transcript.strip().splitlines():
            if line.strip().startswith("> "):
                self.type(line.strip()[2:])
            else:
                assert self.hear() == line.strip()

    def follow_the_guide(self):
        self.follow(block_with(INTEGRATION, "> ada: challenge ben", "text"))


@contextmanager
def chat_with(command, environment, folder=None):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    process = subprocess.Popen(command, env=environment, cwd=folder, **pipes)
    try:
        chat = Chat(process)
        chat.greeting = chat.until("Ready.")
        yield chat
    finally:
        process.stdin.close()
        try:
            process.wait(30)
        finally:
            process.kill()
    assert process.returncode == 0
