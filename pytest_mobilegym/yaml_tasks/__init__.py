"""Templates written in YAML. A file becomes a module of `Task` classes, so everything else treats them alike."""

import sys
from pathlib import Path
from types import ModuleType

SUFFIX = ".gym.yaml"


def load(file: Path, name: str) -> ModuleType:
    """The module, under this name, that the file stands for. A fault names the file, the line and the cause."""
    from pytest_mobilegym.user_files import read_yaml
    from pytest_mobilegym.yaml_tasks.template import make_template

    if getattr(sys.modules.get(name), "__file__", None) != str(file):
        module = ModuleType(name)
        module.__file__ = str(file)
        for key, body in read_yaml(file, "task file").pairs():
            setattr(module, key.text(), make_template(key, body, name))
        sys.modules[name] = module
    return sys.modules[name]
