from click.testing import CliRunner

from bookgen.cli.main import cli


def test_running_out_of_memory_is_told_without_a_traceback(monkeypatch):
    def exhausted(*arguments, **keywords):
        raise MemoryError

    monkeypatch.setattr("bookgen.pipeline.run.run_build", exhausted)
    result = CliRunner().invoke(cli, ["build", "book.yaml"], catch_exceptions=False)
    assert (result.exit_code, "ran out of memory" in result.output) == (2, True)
