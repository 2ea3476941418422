from pathlib import Path

from fifthstrain.protocol.typescript import typescript


def test_the_browsers_types_are_those_of_the_server():
    committed = Path(__file__).parents[2] / "web/src/protocol.ts"
    assert committed.read_text("utf-8") == typescript(), (
        "run: python -m fifthstrain.protocol.typescript > web/src/protocol.ts"
    )
