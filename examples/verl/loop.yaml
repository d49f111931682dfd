- name: mobilegym
  _target_: pytest_mobilegym.rl.verl.PhoneLoop
  sampler:
    agent: generic_v2  # Earlier replies as text, and only the current screenshot.
    loop_stop: 8
    reward: {mode: dense, side_effects: 0.8, false_complete: 0.8, overrun: 0.5}
