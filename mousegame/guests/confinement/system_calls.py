"""The system calls that a confined program may make on Linux. This closes what Landlock leaves open.

Any other call fails as if Linux did not have it. So there are no sockets, no changes to a file's mode, owner
or times, no shared memory and no looking into another process, and root has none of its powers over the
system.
"""

import errno
import fcntl
import os
import socket
import sys
import termios
from contextlib import suppress

from seccompy import Action, ArgCmp, CmpOp, Filter, syscall_nr

assert sys.platform == "linux"

_FILES = """
read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close close_range dup dup2 dup3
open openat creat stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink
readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat
renameat2 ftruncate fsync fdatasync flock fcntl fadvise64 sendfile copy_file_range umask
"""
_PIPES = """
pipe pipe2 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
sendto recvfrom getsockname getsockopt shutdown
"""
_MEMORY = "brk mmap munmap mremap mprotect madvise msync mincore membarrier"
_ITSELF = """
fork vfork execve exit exit_group wait4 waitid setsid setpgid getpid getppid gettid getpgrp getuid geteuid
getgid getegid getresuid getresgid getgroups arch_prctl prctl futex rseq set_tid_address set_robust_list
sched_yield sched_getaffinity getcpu getrlimit setrlimit getrusage getrandom uname sysinfo
rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack
restart_syscall landlock_restrict_self
"""
_TIME = "time times gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep pause alarm setitimer"
# These say that they are forbidden, which is a better hint than that they do not exist.
_FORBIDDEN = "socket symlink symlinkat"
# Copying a file sets these on the copy. We cannot tell whose file is meant, so they succeed and do nothing.
_IGNORED = "chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utimensat"
_ATTRIBUTES = "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr"  # files seem to have none
_SIGNALS = "kill tkill tgkill"
_QUESTIONS = termios.TCGETS, termios.TIOCGWINSZ, termios.FIONREAD
_SETTINGS = termios.FIONBIO, termios.FIOCLEX, termios.FIONCLEX
_F_SETOWN_EX, _NAMESPACES, _SOCKET_TYPE = 15, 0x7E020000, 0xF  # from Linux's headers


def allowed_calls(signals_are_confined: bool) -> Filter:
    """The first rule that fits a call decides."""
    calls = Filter(default=Action.ERRNO | errno.ENOSYS)
    # Before Linux 6.2, Landlock lets a program empty a file that it may only read.
    for name, flags in (("open", 1), ("openat", 2)):
        for call in _numbers(name):
            calls.errno(call, errno.EACCES, args=_bits(flags, os.O_TRUNC, os.O_TRUNC | os.O_ACCMODE))
    for command in (fcntl.F_SETOWN, _F_SETOWN_EX):  # these have a file send signals to any process
        calls.errno("fcntl", errno.EPERM, args=_bits(1, command))
    # Path.touch sets a named file's times to "now", and makes the file only if that fails.
    calls.errno("utimensat", errno.EPERM, args=[ArgCmp(1, CmpOp.NE, 0), ArgCmp(2, CmpOp.EQ, 0)])
    for request in (*_QUESTIONS, *_SETTINGS):
        calls.allow("ioctl", args=_bits(1, request))
    calls.errno("ioctl", errno.ENOTTY)
    calls.allow("clone", args=_bits(0, 0, _NAMESPACES))
    calls.allow("socketpair", args=_bits(1, socket.SOCK_STREAM, _SOCKET_TYPE))  # these reach only each other
    for name in ("prlimit64", "sched_setaffinity", "kill"):
        calls.allow(name, args=_bits(0, 0))  # 0 means itself or, for kill, its own group

    for call in _numbers(_FILES, _PIPES, _MEMORY, _ITSELF, _TIME, _SIGNALS * signals_are_confined):
        calls.allow(call)
    for names, error in (
        (_FORBIDDEN, errno.EPERM), (_SIGNALS, errno.EPERM), (_IGNORED, 0), (_ATTRIBUTES, errno.ENOTSUP),
    ):  # fmt: skip
        for call in _numbers(names):
            calls.errno(call, error)
    return calls


def _bits(argument: int, value: int, mask: int = 0xFFFFFFFF) -> list[ArgCmp]:
    return [ArgCmp(argument, CmpOp.MASKED_EQ, value, mask)]


def _numbers(*names: str) -> list[int]:
    numbers = []
    for name in " ".join(names).split():
        with suppress(ValueError):  # ARM lacks the older calls
            numbers.append(syscall_nr(name))
    return numbers
