"""Ctrl+C, whatever code it lands in."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_AGAIN_AFTER_SECONDS = 0.05


@contextmanager
def plain_interrupts() -> Iterator[None]:
    """Ctrl+C leaves the block as KeyboardInterrupt, and prints nothing on its way."""
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    def unraisable(report: "sys.UnraisableHookArgs") -> None:
        if issubclass(report.exc_type, KeyboardInterrupt):
            # It has landed in a finaliser or a callback from C, where Python drops it.
            again = threading.Timer(_AGAIN_AFTER_SECONDS, _thread.interrupt_main)
            again.daemon = True
            again.start()
        elif not pressed:  # an object that was left half made complains when it is freed
            hook(report)

    handler, hook = signal.getsignal(signal.SIGINT), sys.unraisablehook
    if handler is not signal.SIG_IGN:  # as a shell sets it for a command in the background
        signal.signal(signal.SIGINT, interrupt)
    sys.unraisablehook = unraisable
    try:
        yield
    except Exception as error:
        if pressed:  # a library that is being imported turns it into an error of its own
            raise KeyboardInterrupt from error
        raise
    finally:
        if not pressed:
            sys.unraisablehook = hook
        signal.signal(signal.SIGINT, handler)
