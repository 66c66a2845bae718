"""Rebuilds the index."""

import json

from banrye.problems.catalogue import load_module
from banrye.problems.index import FILE, entry_of, modules

rows = [json.dumps(entry_of(load_module(module), module), ensure_ascii=False) + "\n" for module in modules()]
FILE.write_bytes("".join(rows).encode())
