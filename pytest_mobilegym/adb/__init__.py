"""adb, both ways: the simulator as a device for any adb client, and any adb device as a phone for our agents."""
