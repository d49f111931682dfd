from PIL import Image
from typer.testing import CliRunner

from pytest_mobilegym.cli import app
from pytest_mobilegym.conformance import check_app


def test_each_kind_of_fault_is_found(sample_apps):
    found = {(fault.kind, f"{fault.place} {fault.detail}") for fault in check_app("faulty")}
    for kind, word in [
        ("crash", "ZeroDivisionError"),
        ("duplicate key", "'same'"),
        ("control that does nothing", "dead"),
        ("unreachable control", "hidden"),
        ("unreachable screen", "orphan"),
        ("too many decorative controls", "1 of 2"),
        ("clipped text", "long"),
        ("overlapping text", "stacked"),
        ("missing translation", "Forgotten words"),
        ("missing translation", "忘了翻译"),
    ]:
        assert any(kind == other and word in detail for other, detail in found), (kind, found)
    assert CliRunner().invoke(app, ["check", "faulty"]).exit_code == 1


def test_the_gallery_has_a_picture_of_each_screen(sample_apps, tmp_path):
    CliRunner().invoke(app, ["gallery", "wallet", f"--out={tmp_path}"])
    assert {file.name: Image.open(file).width // 370 for file in tmp_path.iterdir()} == {
        "wallet-zh.png": 4,
        "wallet-en.png": 4,
    }
