"""What the solvers need of the computer."""

import sys

from fotogen.core.errors import FotogenError

RUNTIME_ADDRESS = "https://aka.ms/vs/17/release/vc_redist.x64.exe"


def require_runtime() -> None:
    """OR-Tools needs this library and does not bring it. Its own error names only one of its files."""
    if sys.platform == "win32":
        import ctypes

        try:
            ctypes.WinDLL("msvcp140.dll")
        except OSError:
            raise FotogenError.saying(
                "Microsoft's Visual C++ runtime is missing, and the solver needs it. Install it from "
                "{runtime_address}, and try again.",
                runtime_address=RUNTIME_ADDRESS,
            ) from None
