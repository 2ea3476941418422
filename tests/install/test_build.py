"""Only a missing compiler gives the interpreted engine, and the user is told."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import compiler
import installing
import pytest
from playing import COMPILED

ROOT = Path(__file__).parents[2]
needs_compiler = pytest.mark.skipif(not COMPILED, reason="this needs a C compiler")


@pytest.fixture
def compile_engine(tmp_path):
    """The hook's own step, in a folder whose name is not ASCII."""
    hook = runpy.run_path(ROOT / "hatch_build.py")
    return lambda source=ROOT / "src": hook["compile_engine"](source, tmp_path / "Jürgen's Ω")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows finds its compiler without CC")
def test_without_a_compiler_the_build_goes_on_and_says_so(compile_engine, monkeypatch, capsys):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert compile_engine() == {}
    assert "No C compiler" in capsys.readouterr().out


@needs_compiler
def test_any_other_failure_stops_the_build(compile_engine, tmp_path, capsys):
    source = shutil.copytree(ROOT / "src", tmp_path / "src")
    (source / "fifthstrain/rules/broken.py").write_text("def broken(:\n", "utf-8")
    with pytest.raises(SystemExit, match="Compiling the engine failed"):
        compile_engine(source)
    assert "broken.py:1" in capsys.readouterr().err


@needs_compiler
def test_a_wrong_flag_does_not_pass_for_a_missing_compiler(monkeypatch):
    monkeypatch.setenv("CFLAGS", "--no-such-flag")
    assert compiler.has_compiler()


@needs_compiler
@pytest.mark.skipif(sys.platform == "win32", reason="Windows finds its compiler without CC")
def test_the_scripts_build_again_once_there_is_a_compiler(tmp_path, monkeypatch):
    monkeypatch.setattr(installing.VENV, "folder", tmp_path)
    monkeypatch.setattr(installing.TOOLS, "python", sys.executable)
    installing.VENV.note("project", "these sources without a compiler")
    assert not installing.is_installed("these sources")
    monkeypatch.setenv("CC", "no-such-compiler")
    assert installing.is_installed("these sources")
    assert not installing.is_installed("other sources")


def test_a_module_that_has_moved_is_not_left_uncompiled(tmp_path, monkeypatch):
    package = shutil.copytree(ROOT / "src/fifthstrain", tmp_path / "fifthstrain")
    (package / "game/view.py").unlink()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=r"game/view\.py"):
        compiler.modules()


def test_a_docstring_that_finds_no_place_stops_the_build():
    source = 'class Game:\n  "A"\n  def play(self): "B"'
    method = r'{"play", PyDoc_STR("play($self)\n--\n\n")}'
    code = rf'PyGetSetDef Game_getseters; {method} .tp_doc = PyDoc_STR("Game()\n--\n\n"),' + "\n"
    assert r'\n\n""\102")}' in compiler.with_docstrings(code, "Game", source)
    for changed, lost in ((code.replace(method, ""), "Game.play"), ("", "Game")):
        with pytest.raises(SystemExit, match=f"0 places for the docstring of {lost},"):
            compiler.with_docstrings(changed, "Game", source)


def test_so_does_c_without_the_trashcans_that_are_to_be_taken_out():
    with pytest.raises(SystemExit, match="no stray trashcan"):
        compiler.without_stray_trashcans("{\n    Py_CLEAR(self);\n}\n")


@pytest.mark.parametrize(("meant", "notices"), [("", 1), ("1", 0)])
def test_the_interpreted_library_says_so_once(meant, notices):
    program = (
        "import fifthstrain, multiprocessing\n"
        "worker = multiprocessing.get_context('spawn').Process(target=fifthstrain.Setup)\n"
        "worker.start(); worker.join()"
    )
    settings = os.environ | {"PYTHONPATH": str(ROOT / "src"), "FIFTHSTRAIN_INTERPRETED": meant}
    done = subprocess.run([sys.executable, "-c", program], env=settings, capture_output=True)
    assert (done.returncode, done.stderr.count(b"running interpreted")) == (0, notices)
