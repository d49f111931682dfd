#!/bin/sh
# A whole adb agent, for one task:
# pytest --agent=command --agent-command='sh examples/switch_off_alarm.sh' --task-id=clock.SwitchOffAlarm
set -eu
time=$(printf %s "$MOBILEGYM_INSTRUCTION" | grep -o '[0-9][0-9]:[0-9][0-9]')
adb shell monkey -p com.android.deskclock -c android.intent.category.LAUNCHER 1
for _ in 1 2 3; do
    # The bounds of the first switch after the row that shows the time.
    set -- $(adb exec-out uiautomator dump /dev/tty | tr '<' '\n' | sed -n "/text=\"$time/,\$p" | grep -m1 widget.Switch |
        sed 's/.*bounds=//' | tr -c '0-9' ' ')
    [ $# -eq 4 ] && exec adb shell input tap $((($1 + $3) / 2)) $((($2 + $4) / 2))
    adb shell input swipe 540 1700 540 1000 500
done
exit 2
