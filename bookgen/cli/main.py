"""The `bookgen` command: finds the subcommand, and turns errors into messages and exit statuses."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from bookgen.cli.language import MESSAGES, choose_language, language, tell
from bookgen.cli.usage import HelpContext, complaint
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.version import VERSION

COMMANDS = (
    "studio",
    "build",
    "init",
    "verify",
    "generate",
    "solve",
    "grade",
    "play",
    "themes",
    "labels",
    "schema",
)
INTERRUPTED, TERMINATED = 130, 143


class _Commands(click.Group):
    context_class = HelpContext

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        command: click.Command = import_module(f"bookgen.cli.{name}").command
        if MESSAGES not in command.params:
            command.params.append(MESSAGES)
            command.context_class = HelpContext
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_told(ctx):
            choose_language(ctx, args)
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_told(ctx):
            return super().invoke(ctx)


@contextmanager
def _errors_told(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except BookgenError as error:
        tell(error, err=True)
        ctx.exit(error.exit_status)
    except click.UsageError as error:
        if language() == "en":
            raise
        tell(complaint(error), err=True)
        ctx.exit(error.exit_code)
    except KeyboardInterrupt:
        tell(say("build.interrupted"), err=True)
        ctx.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader has all it wants, as with `| head`. Python would complain again on flushing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except MemoryError:
        tell(BookgenError(say("build.no_memory")), err=True)
        ctx.exit(BookgenError.exit_status)
    except OSError as error:
        message = say("build.system_error", cause=error.strerror or str(error))
        tell(BookgenError(message, at=error.filename or None), err=True)
        ctx.exit(BookgenError.exit_status)


@click.group(cls=_Commands, params=[MESSAGES], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="bookgen")
def cli() -> None:
    """Sudoku books, newspaper dailies and class handouts from a short YAML file.

    Start with `bookgen studio`; or with `bookgen init`, then `bookgen build book.yaml`.
    """


def main() -> None:
    # Unwinding puts back any files that are half moved, and ends the workers.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(TERMINATED))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # the console may not be UTF-8
    # A command makes millions of small objects and hardly a cycle. At Python's usual pace, looking for cycles
    # takes a twentieth of a build, and as much again is spent at exit unless what is left is frozen.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    cli(prog_name="bookgen")
