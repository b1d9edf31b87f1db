"""The `frun` command."""

import os
import signal
import sys

from . import _native


def main() -> int:
    # Python's handler would only run once the command has returned.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    this = os.path.abspath(sys.argv[0])
    # On Windows, the script that pip installs drops the extension from its own name.
    if sys.platform == "win32" and not this.lower().endswith(".exe"):
        this += ".exe"
    return _native.run_command(this, ["frun", *sys.argv[1:]])


if __name__ == "__main__":
    import sysconfig

    # `frun test` has Futhark start the command, which takes an executable.
    sys.argv[0] = os.path.join(sysconfig.get_path("scripts"), "frun")
    sys.exit(main())
