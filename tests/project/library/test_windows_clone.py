from tests.project.library.conftest import make_environment, run

WHERE = "import oxygraph.nodes, oxygraph.graphs, oxygraph.server as s; print(s.__file__)"


def test_an_editable_install_finds_the_three_folders(windows_clone, tmp_path):
    python = make_environment(tmp_path / "venv", "--editable", windows_clone) / "bin/python"
    assert run(python, "-c", WHERE) == f"{windows_clone}/server/__init__.py\n"


def test_the_package_imports_from_within_the_clone(windows_clone, installed):
    found = run(installed / "python", "-c", WHERE, cwd=windows_clone)
    assert found == f"{windows_clone}/server/__init__.py\n"
