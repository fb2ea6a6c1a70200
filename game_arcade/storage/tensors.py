"""Model files: safetensors, compressed with Zstandard and named by their hash."""

import hashlib
import json
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
import safetensors.numpy
import zstandard
from numpy.typing import NDArray

from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Tensors
from game_arcade.storage.cards import TensorFile
from game_arcade.storage.files import (
    cache_folder,
    move_into_place,
    naming,
    patiently,
    scratch_folder,
)

FAST_COMPRESSION = 1
_HEADER_LENGTH_BYTES = 8
_CHUNK_BYTES = 2**22
_UNPACKED_CACHE_BYTES = 2**30
_DTYPES = {"F64": "<f8", "F32": "<f4", "I64": "<i8", "I32": "<i4", "I16": "<i2", "U8": "u1"}
_DTYPES |= {"F16": "<f2", "I8": "i1"}


def write_tensors(
    folder: Path, stem: str, tensors: Tensors, level: int = FAST_COMPRESSION
) -> TensorFile:
    """Write under a new name, so the file that the card names stays whole meanwhile."""
    with naming(folder), scratch_folder(folder) as scratch:
        plain, packed = scratch / "plain", scratch / "packed"
        # safetensors writes an array's memory as it lies, which scrambles a transposed one.
        contiguous = {name: np.ascontiguousarray(array) for name, array in tensors.items()}
        try:
            safetensors.numpy.save_file(contiguous, plain)
        except safetensors.SafetensorError as error:
            raise OSError(str(error)) from error
        with plain.open("rb") as source, packed.open("wb") as target:
            size, _ = zstandard.ZstdCompressor(level).copy_stream(source, target)
        digest = _sha256(packed)
        name = f"{stem}-{digest[:8]}.safetensors.zst"
        move_into_place(packed, folder / name)
    return TensorFile(name=name, sha256=digest, unpacked_bytes=size)


def read_tensors(folder: Path, file: TensorFile) -> Tensors:
    """Writable copies in memory."""
    with scratch_folder(cache_folder("models")) as scratch:
        _unpack(folder, file, plain := scratch / "plain")
        return _arrays(plain, lambda dtype, count, at: np.fromfile(plain, dtype, count, offset=at))


def map_tensors(folder: Path, file: TensorFile) -> Tensors:
    """Read-only arrays, unpacked once into the cache and shared by all processes."""
    cache = cache_folder("models")

    def whole_name(plain: Path) -> Path:
        """A copy in the cache is named by its own checksum too."""
        return cache / f"{file.sha256}-{_crc32(plain):08x}.safetensors"

    def mapped(plain: Path) -> Tensors:
        return _arrays(
            plain, lambda dtype, count, at: np.asarray(np.memmap(plain, dtype, "r", at, (count,)))
        )

    for plain in cache.glob(f"{file.sha256}-*.safetensors"):
        with suppress(OSError):
            if plain == whole_name(plain):
                return mapped(plain)
    _trim_cache(cache)
    with naming(cache), scratch_folder(cache) as scratch:
        _unpack(folder, file, scratch / "plain")
        plain = whole_name(scratch / "plain")
        try:
            # Not flushed, which is slow: a copy that a power cut spoils fails its checksum.
            patiently(lambda: (scratch / "plain").replace(plain))
        except PermissionError:  # on Windows, while another process has a copy of that name mapped
            copies = read_tensors(folder, file)
            for array in copies.values():  # or each kernel would be compiled again for them
                array.flags.writeable = False
            return copies
    return mapped(plain)


def check_packed(folder: Path, file: TensorFile) -> Path:
    packed = folder / file.name
    if not packed.is_file():
        raise DamagedFileError(tr("the model file {packed} is missing", packed=packed))
    if _sha256(packed) != file.sha256:
        raise DamagedFileError(
            tr("the model file {packed} is damaged (wrong checksum)", packed=packed)
        )
    return packed


def check_finite(tensors: Tensors) -> Tensors:
    if not all(np.isfinite(a).all() for a in tensors.values() if a.dtype.kind == "f"):
        raise DamagedFileError(tr("the model's weights are not all numbers"))
    return tensors


def _sha256(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _crc32(path: Path) -> int:
    """Several times faster than SHA-256, which counts each time that a large model is opened."""
    checksum = 0
    with path.open("rb") as content:
        while chunk := content.read(_CHUNK_BYTES):
            checksum = zlib.crc32(chunk, checksum)
    return checksum


def _unpack(folder: Path, file: TensorFile, plain: Path) -> None:
    packed = check_packed(folder, file)
    try:
        with (
            naming(plain.parent.parent),
            zstandard.open(packed, "rb") as source,
            plain.open("wb") as target,
            ThreadPoolExecutor(1) as writer,  # writing takes as long as unpacking
        ):
            left, writing = file.unpacked_bytes, writer.submit(target.write, b"")
            while chunk := source.read(min(_CHUNK_BYTES, left)):
                writing.result()
                left, writing = left - len(chunk), writer.submit(target.write, chunk)
            writing.result()
    except zstandard.ZstdError as error:
        raise DamagedFileError(
            tr("the model file {packed} is damaged ({error})", packed=packed, error=error)
        ) from error


def _arrays(plain: Path, load: Callable[[str, int, int], NDArray[Any]]) -> Tensors:
    """safetensors checks the file, but can only copy from it; so its offsets are read here."""
    try:
        with safetensors.safe_open(plain, "numpy") as checked, plain.open("rb") as content:
            names = checked.keys()
            header_length = int.from_bytes(content.read(_HEADER_LENGTH_BYTES), "little")
            header = json.loads(content.read(header_length))
        arrays = {}
        for name in names:
            entry = header[name]
            at = _HEADER_LENGTH_BYTES + header_length + entry["data_offsets"][0]
            count = int(np.prod(entry["shape"]))
            arrays[name] = load(_DTYPES[entry["dtype"]], count, at).reshape(entry["shape"])
    except (safetensors.SafetensorError, KeyError) as error:
        raise DamagedFileError(
            tr("a model file holds no usable tensors ({error})", error=error)
        ) from error
    return arrays


def _trim_cache(folder: Path) -> None:
    """Each checkpoint that is played unpacks anew, so the oldest copies have to go."""
    with suppress(OSError):
        newest_first = sorted(folder.glob("*.safetensors"), key=lambda path: -path.stat().st_mtime)
        kept = 0
        for path in newest_first:
            kept += path.stat().st_size
            if kept > _UNPACKED_CACHE_BYTES:
                with suppress(OSError):  # Windows keeps a file that is mapped
                    path.unlink()
