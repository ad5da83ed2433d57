from contextlib import closing

import pytest

from app.bench.cell.processes import SimulatorProcess


def pytest_itemcollected(item):
    if "served" in item.fixturenames:
        item.add_marker("served")


@pytest.fixture(scope="module")
def served(request, tmp_path_factory):
    """`capgrasp simulate` as an e-Series, or as the module's `ARM`, `SCENE` and `FLAWS`. One runs at a time."""
    file = tmp_path_factory.mktemp("served") / "célula 1" / "cell.toml"
    usual = {"arm": "ur5e", "scene": "table", "flaws": "typical"}
    options = [f"--{name}={getattr(request.module, name.upper(), value)}" for name, value in usual.items()]
    with closing(SimulatorProcess(file, "--seed", 1, *options)) as rehearsal:
        yield rehearsal


@pytest.fixture
def robot(served):
    """The same, mended and at rest afterwards."""
    yield served
    served.do("pendant stop")
    served.do("mend")
    served.until(lambda status: status["at_rest"], timeout=5)


@pytest.fixture
def edited(served):
    """Makes a copy of the served cell's file, taught data included, with changes."""

    def edit(*replacements, more=""):
        text = served.file.read_text(encoding="utf-8")
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new)
        copy = served.file.with_name("edited.toml")
        copy.write_text(text + more, encoding="utf-8")
        copy.with_suffix(".taught.json").write_bytes(served.file.with_suffix(".taught.json").read_bytes())
        return copy

    return edit
