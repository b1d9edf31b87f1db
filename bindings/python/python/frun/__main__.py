"""The `frun` command."""

import os
import signal
import sys

from . import _native


def main() -> int:
    # Python's handler would only run once the command has returned.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(os.path.abspath(sys.argv[0]), ["frun", *sys.argv[1:]])


if __name__ == "__main__":
    import sysconfig

    # `frun test` has Futhark start the command, which takes an executable.
    sys.argv[0] = os.path.join(sysconfig.get_path("scripts"), "frun")
    sys.exit(main())
