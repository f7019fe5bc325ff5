"""Numba's LLVM IR for this machine, as a WebAssembly module that shares Python's memory.

No linker is needed, since an object file is itself a module. Only its constants would land on
address 0, so they move to a custom section, for the loader to copy to `__memory_base`.
"""

import io
import re
from typing import Any, NamedTuple

import llvmlite.binding as llvm

_TRIPLE = "wasm32-unknown-unknown"
#: Safari 16.4, the oldest that runs Python, has all of these.
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
_TRAP = "{ call void @llvm.trap() unreachable }"
_CUSTOM, _DATA, _DATA_COUNT = 0, 11, 12


class Export(NamedTuple):
    name: str
    #: The function's name in the IR.
    symbol: str
    ir: str


def module_of(exports: list[Export]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        "mvp", _FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module, *others = (llvm.parse_assembly(_retargeted(one, machine)) for one in exports)
    for other in others:
        module.link_in(other)
    kept = {one.symbol for one in exports}
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in kept:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return _with_constants_apart(machine.emit_object(module))


def _retargeted(export: Export, machine: Any) -> str:
    text = export.ir
    for pattern, replacement in [
        (r'target datalayout = ".*"', f'target datalayout = "{machine.target_data}"'),
        (r'target triple = ".*"', f'target triple = "{_TRIPLE}"'),
        (
            rf"(define .*{re.escape(export.symbol)}.*\)[^{{]*){{",
            rf'\1"wasm-export-name"="{export.name}" {{',
        ),
        # A kernel that raises, as `range` may, traps. So nothing of Python's is imported.
        (r"declare (void @numba_gil_ensure\(ptr)\)", rf"define internal \1 %p) {_TRAP}"),
        (r"(call .*)@hexhall_dot\(", r"\1@llvm.wasm.dot("),
        # Each use of a table has a copy of it, and this lets them merge.
        (r"= internal constant", "= internal unnamed_addr constant"),
    ]:
        text = re.sub(pattern, replacement, text)
    return text


def _with_constants_apart(code: bytes) -> bytes:
    file, kept, constants = io.BytesIO(code), bytearray(), bytearray()
    kept += file.read(8)
    while kind := file.read(1):
        content = file.read(_read_number(file))
        if kind[0] == _DATA:
            segments = io.BytesIO(content)
            for _ in range(_read_number(segments)):
                # Flags, `i32.const`, its offset, `end`, and the length of its bytes.
                _, _, offset, _, length = (_read_number(segments) for _ in range(5))
                constants += bytes(offset - len(constants)) + segments.read(length)
        elif kind[0] not in (_CUSTOM, _DATA_COUNT):
            kept += _section(kind[0], content)
    return bytes(kept + _section(_CUSTOM, b"\x09constants" + constants))


def _read_number(file: io.BytesIO) -> int:
    """LEB128: seven bits to a byte, the lowest first, and the eighth says that more follow."""
    byte = file.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * _read_number(file)


def _section(kind: int, content: bytes) -> bytes:
    length = [len(content) >> shift & 127 | 128 for shift in range(0, 28, 7)]
    return bytes([kind, *length, 0]) + content
