import pytest

from sandtable.cli.main import run


@pytest.fixture
def sandtable(capsys):
    """Runs a command that must succeed quietly, and gives its output."""

    def succeed(*arguments):
        status = run([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    return succeed


@pytest.fixture
def refusal(capsys):
    """Runs a command that must fail in one line before it prints anything, and gives the line."""

    def fail(*arguments):
        status = run([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert (status, out, err.count("\n")) == (2, "", 1), err
        assert "went wrong" not in err
        return err

    return fail
