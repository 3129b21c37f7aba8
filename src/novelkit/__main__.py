"""The `novelkit` command: what must happen before the slow imports, and after the work."""

import gc
import os
import sys


def main() -> None:
    # A run makes millions of small objects and few cycles.
    gc.set_threshold(100_000)
    # Idle BLAS threads spin, on cores that Kiwi needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if "--no-cache" in sys.argv:
        # Kiwi is then sure to be needed, and can load during the imports.
        from novelkit.korean.morphology import load_in_background

        load_in_background()
    from novelkit.cli import app

    try:
        app.main()
    finally:
        # Spares the exit a walk through everything that is about to be freed anyway.
        gc.freeze()


if __name__ == "__main__":
    main()
