"""Confinement on macOS, through sandbox-exec. It is written from public profiles, and has never been run."""

from collections.abc import Sequence
from pathlib import Path
from subprocess import Popen

from mousegame.guests.confinement.walls import Launch, Walls

# The last rule that fits decides. Only some sysctls are open, since others give a process's environment.
_PROFILE = """
(version 1)
(deny default)
(allow process-fork process-exec file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name-prefix "sysctl.proc_") (sysctl-name "kern.version") (sysctl-name "kern.hostname")
  (sysctl-name "kern.argmax") (sysctl-name "kern.usrstack64") (sysctl-name "kern.maxfilesperproc"))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup
  (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null"))
"""


class MacWalls(Walls):
    def start(self, command: Sequence[str | Path], folder: Path, launch: Launch) -> "Popen[bytes]":
        rules = [(place, "allow file-read-data file-read-xattr") for place in (*self.readable, self.own)]
        rules += [(place, "deny file-read-data file-read-xattr") for place in self.hidden]
        rules.sort(key=lambda rule: len(rule[0].parts))
        rules.append((folder, "allow file-write*"))
        profile, paths = _PROFILE, []
        for number, (place, rule) in enumerate(rules):  # as a parameter, no path can be taken for a rule
            profile += f'({rule} (subpath (param "P{number}")))\n'
            paths += ["-D", f"P{number}={place}"]
        return launch(["/usr/bin/sandbox-exec", "-p", profile, *paths, *command])
