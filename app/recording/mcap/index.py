"""Where the chunks of an MCAP file are: from its summary, or failing that from a walk over its records.

The mcap library reads a file with no summary only by unpacking all of it, and gives up at the first bad byte.
"""

import os
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import BinaryIO, NamedTuple

from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from mcap.records import Channel, Metadata, MetadataIndex
from mcap.writer import MCAP0_MAGIC

PREFIX = struct.Struct("<BQ")  # of every record: its opcode and its length
LARGEST_RECORD = 2**26
UNREADABLE = (McapError, ValueError, struct.error)
_FOOTER = struct.Struct("<BQQQI8s")  # prefix, summary's start, summary offsets' start, CRC, magic
_CHUNK_INDEX = struct.Struct("<QQQQI")  # first time, last time, offset, length, bytes of the channels' entries
_CHANNEL_ENTRY = struct.Struct("<HQ")
_SUMMARY_OFFSET = struct.Struct("<BQQ")
_LARGEST_SUMMARY = 2**28
_ZSTD_CHUNK = re.compile(rb"\x04\0\0\0zstd.{8}\x28\xb5\x2f\xfd", re.DOTALL)  # the name, a length, zstd's magic
_ZSTD_CHUNK_AT, _ZSTD_CHUNK_SIZE = 37, 20  # in a chunk's record
_DATA_END = struct.Struct("<BQI")
_SEARCH_BLOCK = 2**20


class Span(NamedTuple):
    """A chunk's place in the file, the log times in it, and its channels' ids (none if they are not known)."""

    offset: int
    length: int
    first: int
    last: int
    channels: list[int]


@dataclass
class Index:
    spans: list[Span] = field(default_factory=list)
    topics: dict[int, str] = field(default_factory=dict)
    metadata: dict[str, dict[str, str]] = field(default_factory=dict)
    gaps: list[int] = field(default_factory=list)  # for each stretch of bad bytes, how many spans come before it
    closed: bool = False  # the file ends as its writer would end it
    data_check: tuple[int, int] | None = None  # from a sound summary: how many bytes precede it, and their CRC


def read_index(file: BinaryIO) -> Index:
    with suppress(*UNREADABLE):
        return _summarised(file)
    return _walked(file)


def read_metadata(file: BinaryIO) -> dict[str, dict[str, str]]:
    """Of a closed file, in a few small reads however long it is. Empty for any other."""
    with suppress(*UNREADABLE):
        _, offsets_start, _ = _footer(file)
        for _, body in records_in(read_at(file, offsets_start, _size(file) - _FOOTER.size - offsets_start)):
            opcode, start, length = _SUMMARY_OFFSET.unpack(body)
            if opcode == Opcode.METADATA_INDEX:
                return dict(_indexed_metadata(file, body) for _, body in records_in(read_at(file, start, length)))
    return {}


def read_at(file: BinaryIO, offset: int, length: int, most: int = LARGEST_RECORD) -> bytes:
    if not 0 <= length <= most or not 0 <= offset < 2**62:
        raise ValueError("a record of impossible size")
    file.seek(offset)
    return file.read(length)


def fields_of(body: bytes) -> ReadDataStream:
    return ReadDataStream(BytesIO(body))


def _summarised(file: BinaryIO) -> Index:
    start, _, crc = _footer(file)
    summary = read_at(file, start, _size(file) - start - 12, _LARGEST_SUMMARY)  # up to the footer's CRC
    if crc and zlib.crc32(summary) != crc:
        raise ValueError("the summary is damaged")
    _, _, data_crc = _DATA_END.unpack(read_at(file, start - _DATA_END.size, _DATA_END.size))
    index = Index(closed=True, data_check=(start - _DATA_END.size, data_crc))
    for opcode, body in records_in(summary[: 12 - _FOOTER.size]):
        if opcode == Opcode.CHUNK_INDEX:
            first, last, offset, length, size = _CHUNK_INDEX.unpack_from(body)
            entries = _CHANNEL_ENTRY.iter_unpack(body[_CHUNK_INDEX.size : _CHUNK_INDEX.size + size])
            index.spans.append(Span(offset, length, first, last, [channel for channel, _ in entries]))
        elif opcode == Opcode.CHANNEL:
            channel = Channel.read(fields_of(body))
            index.topics[channel.id] = channel.topic
        elif opcode == Opcode.METADATA_INDEX:
            index.metadata.update([_indexed_metadata(file, body)])
    return index


def _walked(file: BinaryIO) -> Index:
    index, offset, size = Index(), len(MCAP0_MAGIC), _size(file)
    index.closed = size > 2 * offset and read_at(file, size - offset, offset) == MCAP0_MAGIC
    sound = offset  # where the last record that made sense began
    while len(head := read_at(file, offset, PREFIX.size + 16)) >= PREFIX.size:
        opcode, length = PREFIX.unpack_from(head)
        if opcode == Opcode.DATA_END and length == 4:
            return index
        try:
            if not Opcode.HEADER <= opcode <= Opcode.METADATA or offset + PREFIX.size + length > size:
                raise ValueError("not a record")
            if opcode == Opcode.CHUNK:
                first, last = struct.unpack_from("<QQ", head, PREFIX.size)
                index.spans.append(Span(offset, PREFIX.size + length, first, last, []))
            elif opcode == Opcode.MESSAGE_INDEX and index.spans:
                index.spans[-1].channels.extend(struct.unpack_from("<H", head, PREFIX.size))
            elif opcode == Opcode.METADATA:
                index.metadata.update([_metadata(file, offset, PREFIX.size + length)])
            sound, offset = offset, offset + PREFIX.size + length
        except UNREADABLE:
            # The last record's length may be what is wrong, so the search begins inside it.
            found = _next_chunk(file, sound + 1)
            if (found := _next_chunk(file, offset + 1) if found == offset else found) is None:
                break
            if index.spans:
                index.spans[-1].channels.clear()
            index.gaps.append(len(index.spans))
            sound = offset = found
    if index.spans:
        index.spans[-1].channels.clear()  # the list of them may have been cut short
    return index


def _next_chunk(file: BinaryIO, offset: int) -> int | None:
    while len(block := read_at(file, offset + _ZSTD_CHUNK_AT, _SEARCH_BLOCK)) >= _ZSTD_CHUNK_SIZE:
        if found := _ZSTD_CHUNK.search(block):
            return offset + found.start()
        offset += len(block) - _ZSTD_CHUNK_SIZE + 1
    return None


def _footer(file: BinaryIO) -> tuple[int, int, int]:
    opcode, _, start, offsets_start, crc, magic = _FOOTER.unpack(
        read_at(file, _size(file) - _FOOTER.size, _FOOTER.size)
    )
    if opcode != Opcode.FOOTER or magic != MCAP0_MAGIC or not start:
        raise ValueError("there is no summary")
    return start, offsets_start, crc


def records_in(data: bytes) -> Iterator[tuple[int, bytes]]:
    offset = 0
    while offset < len(data):
        opcode, length = PREFIX.unpack_from(data, offset)
        offset += PREFIX.size + length
        yield opcode, data[offset - length : offset]


def _indexed_metadata(file: BinaryIO, body: bytes) -> tuple[str, dict[str, str]]:
    entry = MetadataIndex.read(fields_of(body))
    return _metadata(file, entry.offset, entry.length)


def _metadata(file: BinaryIO, offset: int, length: int) -> tuple[str, dict[str, str]]:
    record = Metadata.read(fields_of(read_at(file, offset, length)[PREFIX.size :]))
    return record.name, record.metadata


def _size(file: BinaryIO) -> int:
    return os.fstat(file.fileno()).st_size
