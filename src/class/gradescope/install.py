"""Installs packages from conda-forge. Usage: install.py FOLDER PACKAGE..."""

import asyncio
import os
import sys

import rattler


async def install(folder: str, *wanted: str) -> None:
    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], wanted, virtual_packages=system)
    await rattler.install(packages, folder, show_progress=False)


asyncio.run(install(*sys.argv[1:]))
# On a busy machine, rattler's threads outlive the work and crash Python's usual shutdown.
os._exit(0)
