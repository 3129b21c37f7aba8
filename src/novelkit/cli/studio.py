"""`novelkit studio`."""

import sys
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from novelkit.cli import model_options, options
from novelkit.cli.output import print_note, print_plain
from novelkit.core.errors import SettingsError


def studio(
    path: Annotated[
        Path | None, typer.Argument(readable=False, help="A folder or an episode. Without it, paste a text.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="Default: 8377, or any that is free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    encoding: options.EncodingOption = None,
    llm: model_options.LlmOption = False,
    provider: model_options.ProviderOption = None,
    model: model_options.ModelOption = None,
    max_calls: model_options.MaxCallsOption = None,
    max_tokens: model_options.MaxTokensOption = None,
) -> None:
    """Edit episodes in a browser window, with the findings marked as you type."""
    import webbrowser

    from novelkit.korean.morphology import load_in_background
    from novelkit.studio.server import Server
    from novelkit.studio.session import Session

    flags = model_options.ModelOptions(llm, False, provider, model, max_calls, max_tokens).flags
    if flags and not llm:
        raise SettingsError(f"--{next(iter(flags)).replace('_', '-')} needs --llm")
    settings = {"encoding": encoding, "llm": flags}
    with closing(Session(path, settings, llm=llm, one_model=bool(model))) as session:
        server = Server(session, port)
        print_plain([server.link])
        sys.stdout.flush()
        print_note("스튜디오가 위 주소에 열렸습니다. 쓰는 동안 이 창을 켜 두고, 마치면 Ctrl+C를 누르세요.")
        load_in_background()
        if not no_browser:
            # Some browsers hold the call until their window closes.
            Thread(target=webbrowser.open, args=[server.link], daemon=True).start()
        server.serve_forever()
