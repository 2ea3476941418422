import pytest
from typer.testing import CliRunner

from fifthstrain.cli import COMMANDS, app, load_command


def flags_of_one_value():
    for name in COMMANDS:
        for flag in load_command(name).params:
            if flag.opts[0].startswith("--") and not flag.multiple and not flag.is_flag:
                yield name, flag.opts[0]


@pytest.mark.parametrize(("command", "flag"), list(flags_of_one_value()))
def test_no_flag_replaces_its_first_value_unseen(command, flag):
    """The last word is one too many, so no command starts even if it lets the flags through."""
    result = CliRunner().invoke(app, [command, flag, "1", f"{flag}=2", "one", "too-many"])
    assert result.exit_code == 2
    assert f"{flag} takes one value, but was given more than once" in result.output
