"""A Windows Job Object. Whatever a program starts stays inside it, and dies when banrye closes it or exits."""

import ctypes
import subprocess
import sys
import threading
from ctypes import wintypes

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4  # so that it starts no child before it is in the job
CREATION_FLAGS = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
_ACTIVE_PROCESS_LIMIT = 0x8
_KILL_ON_JOB_CLOSE = 0x2000
_DIE_ON_UNHANDLED_EXCEPTION = 0x400  # rather than wait on an error dialog
_BASIC_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
_PROCESS_ACCESS = 0x0001 | 0x0100 | 0x0400 | 0x0800  # terminate, set quota, query, resume

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
_native = ctypes.WinDLL("ntdll")


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("active_processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (("basic", _BasicLimits), ("io_counters", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("user", ctypes.c_int64),
        ("kernel", ctypes.c_int64),
        ("this_period", ctypes.c_int64 * 2),
        ("counts", wintypes.DWORD * 4),
    )


class Job:
    def __init__(self, suspended_pid: int, most_processes: int) -> None:
        self._lock = threading.Lock()
        self._handle: wintypes.HANDLE | None = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        limits = _ExtendedLimits()
        limits.basic.flags = _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION | _ACTIVE_PROCESS_LIMIT
        limits.basic.active_processes = most_processes
        process = wintypes.HANDLE(_kernel.OpenProcess(_PROCESS_ACCESS, False, suspended_pid))
        try:
            if not (
                _kernel.SetInformationJobObject(
                    self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
                )
                and _kernel.AssignProcessToJobObject(self._handle, process)
            ):
                error = ctypes.WinError(ctypes.get_last_error())
                _kernel.TerminateProcess(process, 1)
                self.terminate()
                raise error
            _native.NtResumeProcess(process)
        finally:
            _kernel.CloseHandle(process)

    def cpu(self) -> float:
        """Seconds used by all its processes, living and ended."""
        used = _Accounting()
        with self._lock:
            if self._handle:
                _kernel.QueryInformationJobObject(
                    self._handle, _BASIC_ACCOUNTING, ctypes.byref(used), ctypes.sizeof(used), None
                )
        return float(used.user + used.kernel) / 1e7

    def terminate(self) -> None:
        with self._lock:
            if self._handle:
                _kernel.TerminateJobObject(self._handle, 1)
                _kernel.CloseHandle(self._handle)
                self._handle = None
