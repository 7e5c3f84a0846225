"""Click's help and its complaints about arguments, in languages other than its own English."""

import click

from bookgen.cli.language import language
from bookgen.locales.messages import translated
from bookgen.model.diagnostics import Message, say


class HelpContext(click.Context):
    def get_help(self) -> str:
        if language() == "en":
            return super().get_help()
        command, page = self.command, self.make_formatter()
        pieces = " ".join(map(_ours, command.collect_usage_pieces(self)))
        page.write_usage(self.command_path, pieces, _ours("Usage:") + " ")
        for paragraph in _paragraphs(command):
            page.write_paragraph()
            with page.indentation():
                page.write_text(paragraph)
        with page.section(_ours("Options")):
            page.write_dl([_row(each) for each in command.get_params(self) if isinstance(each, click.Option)])
        if isinstance(command, click.Group):
            inner = {name: command.get_command(self, name) for name in command.list_commands(self)}
            with page.section(_ours("Commands")):
                page.write_dl([(name, _paragraphs(each)[0]) for name, each in inner.items() if each])
        return page.getvalue().rstrip("\n")


def _ours(text: str) -> str:
    return translated("help", " ".join(text.split()), language())


def _paragraphs(command: click.Command) -> list[str]:
    return [_ours(each) for each in (command.help or "").split("\n\n")]


def _row(option: click.Option) -> tuple[str, str]:
    flags, text = ", ".join(sorted(option.opts, key=len)), _ours(option.help or "")
    if option.show_default:
        text = say("usage.default", help=text, value=option.default).worded(language())
    return flags if option.is_flag else f"{flags} {_ours(option.metavar or 'TEXT')}", text


def complaint(error: click.UsageError) -> Message:
    command = error.ctx.command_path if error.ctx else "bookgen"
    return say("usage.see_help", fault=_fault(error), command=command)


def _fault(error: click.UsageError) -> Message:
    match error:
        case click.NoSuchOption(option_name=option, possibilities=near):
            return say(
                "usage.near_option" if near else "usage.no_option", option=option, near=list(near or ())
            )
        case click.BadOptionUsage(option_name=option):
            return say("usage.needs_value", option=option)
        case click.MissingParameter(param=click.Parameter() as param):
            return say("usage.missing", name=param.human_readable_name)
        case click.BadParameter(param=click.Parameter() as param):
            return _bad_value(param)
    return say("usage.not_understood")


def _bad_value(param: click.Parameter) -> Message:
    name = param.opts[-1] if isinstance(param, click.Option) else param.human_readable_name
    match param.type:
        case click.IntRange(min=least, max=None):
            return say("usage.too_low", name=name, least=least)
        case click.IntRange(min=least, max=most):
            return say("build.not_whole", key=name, least=least, most=most)
        case click.INT:
            return say("usage.not_whole", name=name)
    return say("usage.bad_value", name=name)
