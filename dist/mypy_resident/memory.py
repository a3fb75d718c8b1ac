"""Prepares this process to be forked many times."""

from __future__ import annotations

import ctypes
import gc
import sys
from pathlib import Path

_HUGE_PAGE = 2 << 20
#: Linux 6.1 and later. An older kernel refuses it, which does no harm.
_MADV_COLLAPSE = 25


def make_forks_cheap() -> None:
    # A collection would write to every object, and so make each fork copy all of memory.
    gc.disable()
    gc.freeze()
    if sys.platform == "linux":
        _use_huge_pages()


def _use_huge_pages() -> None:
    """A fork copies one table entry for each page, and these are 512 times the size. It still copies small pages."""
    madvise = ctypes.CDLL(None).madvise
    for mapping in Path("/proc/self/maps").read_bytes().splitlines():
        addresses, permissions, _offset, _device, inode, *_ = mapping.split()
        if permissions == b"rw-p" and inode == b"0":
            start, end = (int(address, 16) for address in addresses.split(b"-"))
            for page in range(start + -start % _HUGE_PAGE, end - _HUGE_PAGE + 1, _HUGE_PAGE):
                madvise(ctypes.c_void_p(page), ctypes.c_size_t(_HUGE_PAGE), _MADV_COLLAPSE)
