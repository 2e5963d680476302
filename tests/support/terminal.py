"""Runs cudesc with a terminal as its standard output."""

import contextlib
import fcntl
import os
import pty
import struct
import subprocess
import termios

from support import CUDESC


def on_terminal(*arguments, columns=100, **environment):
    """What it printed."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    output = b""
    with subprocess.Popen([CUDESC, *arguments], stdout=theirs, env=environment):
        os.close(theirs)
        with contextlib.suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 65536):
                output += chunk
    os.close(ours)
    return output.decode().replace("\r\n", "\n")
