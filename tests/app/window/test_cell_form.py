import pytest

from app.cells.config.file import read_cell_file
from app.cells.config.starter import write_starter
from app.window.setup.cell_form import CellForm


@pytest.fixture
def file(tmp_path):
    write_starter(tmp_path / "línea 1.toml", {"limits.tool_speed": 0.125, "limits.joint_speed": 0.7})
    return tmp_path / "línea 1.toml"


def form_for(qtbot, file):
    qtbot.addWidget(form := CellForm(None, file))
    return form


def test_an_edit_keeps_the_comments_and_all_that_it_does_not_touch(qtbot, file):
    before, form = read_cell_file(file), form_for(qtbot, file)
    form.fields["camera.type"].setCurrentText("usb")
    form.fields["camera.device"].setText(" 2 ")
    form.save()
    after = read_cell_file(file)
    assert (after.camera.type, after.camera.device) == ("usb", 2)
    assert after.model_copy(update={"camera": before.camera}) == before
    assert "# the robot's IP address" in file.read_text(encoding="utf-8")


def test_an_edit_keeps_the_sections_that_the_form_does_not_show(qtbot, file):
    box = "[[keep_out]]\nx = [0.2, 0.4]\ny = [0.0, 0.1]\nz = [0.0, {}]\n"
    start = 'format = 1\n[arm]\nmodel = "ur5"\naddress = "127.0.0.1"\n[camera]\ntype = "usb"\nbody = [0.05, 0.02]\n'
    rest = '[gripper]\ntype = "2f-85"\n[bin]\nsize = [0.3, 0.2]\n'
    file.write_text(start + box.format(0.3) + rest + box.format(0.5), encoding="utf-8")
    form = form_for(qtbot, file)
    form.fields["feed.type"].setCurrentText("belt")
    form.save()
    after = read_cell_file(file)
    assert (after.feed.type, after.bin.size, after.camera.body) == ("belt", [0.3, 0.2], [0.05, 0.02])
    assert [box.z for box in after.keep_out] == [[0, 0.3], [0, 0.5]]


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [("arm.address", '127.0.0.1"\nx = "', "arm.address"), ("gripper.type", "suction", "also needs length, output")],
)
def test_a_mistake_is_named_and_nothing_is_written(qtbot, file, key, text, words):
    before, form = file.read_bytes(), form_for(qtbot, file)
    form.fields[key].setProperty("text" if key == "arm.address" else "currentText", text)
    form.save()
    assert words in form.problem.text()
    assert file.read_bytes() == before


@pytest.mark.parametrize("name", ["", "../up", "a/b"])
def test_a_new_cell_needs_a_plain_name(qtbot, name):
    form = form_for(qtbot, None)
    form.name.setText(name)
    form.save()
    assert "short name" in form.problem.text()
