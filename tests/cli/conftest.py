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
