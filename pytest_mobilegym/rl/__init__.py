"""Online reinforcement learning. Each module needs only its own extra: see docs/training.md."""

from importlib.util import find_spec

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "MobileGym-v0",
        "pytest_mobilegym.rl.env:PhoneEnv",
        vector_entry_point="pytest_mobilegym.rl.vector:PhoneVectorEnv",
    )
