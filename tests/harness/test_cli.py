import json

from typer.testing import CliRunner

from pytest_mobilegym.cli import app


def test_list_prints_json():
    entries = {entry["id"]: entry for entry in json.loads(CliRunner().invoke(app, ["list", "--json"]).stdout)}
    assert entries["clock.AddAlarm"]["apps"] == ["clock"]
    assert entries["clock.AddAlarm"]["level"] == 2
    assert all(len({"test", "train"} & set(entry["splits"])) == 1 for entry in entries.values())


def test_report_refuses_a_folder_that_is_no_run(tmp_path):
    result = CliRunner().invoke(app, ["report", str(tmp_path)])
    assert (result.exit_code, "not a run folder" in result.stderr) == (2, True)
