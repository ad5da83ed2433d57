"""A recording as messages by topic and time, whether it is whole, cut off or damaged."""

import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

import numpy as np
import zstandard
from mcap.records import Channel, Chunk, Message
from mcap.stream_reader import breakup_chunk, get_chunk_data_stream
from mcap.writer import MCAP0_MAGIC

from app.recording.format.layout import FORMAT, HEADER, SECOND, Topic
from app.recording.mcap.index import LARGEST_RECORD, PREFIX, UNREADABLE, fields_of, read_at, read_index, records_in

_CACHED_CHUNKS = 16
_BLOCK = 2**20
_FOREVER = 2**63 - 1
# These bound the time and the memory that a file can take by its size. capgrasp's own keep far within them.
_MAX_UNPACKED = 200  # times the file's size
_MIN_BYTES_A_MESSAGE = 8  # of the file's size
_MAX_IN_A_CHUNK = 100_000  # messages
_OVERLOADED = (
    f"holds more than any recording of its size. The limits are one message for every {_MIN_BYTES_A_MESSAGE} bytes, "
    f"{_MAX_IN_A_CHUNK:,} in a chunk, and {_MAX_UNPACKED} times its size when unpacked."
)


def is_mcap(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(MCAP0_MAGIC)) == MCAP0_MAGIC


def check_header(path: Path, header: dict[str, str]) -> int:
    """Returns when the recording began, in nanoseconds since 1970."""
    version, began = header.get("format", ""), header.get("began_ns", "")
    if version.isdecimal() and int(version) > FORMAT:
        raise ValueError(f"{path}: format {version} is from a newer capgrasp; this one reads format {FORMAT}")
    if version not in map(str, range(1, FORMAT + 1)) or not began.isdecimal() or int(began) > _FOREVER // 2:
        raise ValueError(f"{path}: an MCAP file, but not a capgrasp recording, or damaged at its very start")
    return int(began)


def clock(seconds: float) -> str:
    minutes, tenths = divmod(round(10 * seconds), 600)
    hours, minutes = divmod(minutes, 60)
    return (f"{hours}:{minutes:02}" if hours else f"{minutes}") + f":{tenths / 10:04.1f}"


class Container:
    """Times are seconds from the recording's start. For one thread at a time. Raises ValueError for any other file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with ExitStack() as on_failure:
            try:
                if not is_mcap(path):
                    cause = "not a capgrasp recording" if path.exists() else "there is no such file"
                    raise ValueError(f"{path}: {cause}")
                self._file = on_failure.enter_context(path.open("rb"))
                index, size = read_index(self._file), path.stat().st_size
            except OSError as error:
                raise ValueError(f"{path}: {error.strerror}") from None
            self.header = index.metadata.get(HEADER, {})
            self.began_ns = check_header(path, self.header)
            on_failure.pop_all()
        self.format = int(self.header["format"])
        self.cut_off, self._data_check = not index.closed, index.data_check
        self._unsound = index.closed and not index.data_check  # somewhere, perhaps outside every chunk
        self._spans, self._damaged = index.spans, set[int]()
        self.overloaded = False  # it has passed a limit, so no further chunk is unpacked
        self._bytes_left, self._messages_left = _MAX_UNPACKED * size, size // _MIN_BYTES_A_MESSAGE
        self._counted = set[int]()
        self._lost_after = [index.spans[count - 1].last if count else self.began_ns for count in index.gaps]
        self._topics: dict[int, str] = dict(enumerate(Topic, 1)) | index.topics
        self._chunk = lru_cache(_CACHED_CHUNKS)(self._read_chunk)
        if self._spans and not index.topics:
            self._chunk(0)  # where the channels are named
        places: dict[str | None, list[int]] = {topic: [] for topic in Topic}
        for place, span in enumerate(self._spans):
            for channel in span.channels or {message.channel_id for message in self._chunk(place)}:
                places.setdefault(self._topics.get(channel), []).append(place)
        self._places = {topic: np.unique(np.array(places[topic], int)) for topic in Topic}
        self._times = np.array([(span.first, span.last) for span in self._spans], np.uint64).reshape(-1, 2)

    def close(self) -> None:
        self._chunk.cache_clear()
        self._file.close()

    def time_of(self, message: Message) -> float:
        return (message.log_time - self.began_ns) / SECOND

    def messages(
        self, topic: Topic, start: float = 0.0, end: float | None = None, backwards: bool = False
    ) -> Iterator[Message]:
        """Those from `start` to `end`, both included. A damaged chunk is passed over, and noted in `damage`."""
        first = max(0, self.began_ns + round(start * SECOND))
        last = _FOREVER if end is None else max(0, self.began_ns + round(end * SECOND))
        places, way = self._places[topic], -1 if backwards else 1
        places = places[(self._times[places, 1] >= first) & (self._times[places, 0] <= last)]
        for place in places[::way]:
            for message in self._chunk(int(place))[::way]:
                if self._topics.get(message.channel_id) == topic and first <= message.log_time <= last:
                    yield message

    def verify(self) -> Iterator[float]:
        """Test every checksum, yielding the share done. If the whole file's holds, the chunks' own need no test."""
        size, expected = self._data_check or (0, 0)
        crc = 0
        for offset in range(0, size if expected else 0, _BLOCK):
            crc = zlib.crc32(read_at(self._file, offset, min(_BLOCK, size - offset)), crc)
            yield offset / size
        if not expected or crc != expected:
            self._unsound |= bool(expected)
            for place in range(len(self._spans)):
                self._read_chunk(place)
                yield 1.0 if expected else place / len(self._spans)

    def note_unreadable(self, message: Message) -> None:
        if message.log_time not in self._lost_after[-1:]:
            self._lost_after.append(message.log_time)

    @property
    def damaged_at(self) -> list[float]:
        """Where damage has been met so far."""
        times = {*self._lost_after, *(self._spans[place].first for place in self._damaged)}
        return sorted(max(0.0, (time - self.began_ns) / SECOND) for time in times)

    @property
    def damage(self) -> str | None:
        if self.overloaded:
            return f"{self.path}: {_OVERLOADED}"
        if not (times := self.damaged_at):
            return f"{self.path}: damaged in its header or index. Every step can be read." if self._unsound else None
        more = f", and in {len(times) - 1} more place{'s' * (len(times) > 2)}" if len(times) > 1 else ""
        return f"{self.path}: damaged at {clock(times[0])}{more}. The rest can be read."

    def _read_chunk(self, place: int) -> list[Message]:
        if self.overloaded and place not in self._counted:
            return []
        span = self._spans[place]
        try:
            chunk = Chunk.read(fields_of(read_at(self._file, span.offset, span.length)[PREFIX.size :]))
            stated = zstandard.frame_content_size(chunk.data) if chunk.compression == "zstd" else 0
            if chunk.compression not in ("zstd", "") or max(chunk.uncompressed_size, stated) > LARGEST_RECORD:
                raise ValueError("not a chunk that capgrasp could have written")
            records = breakup_chunk(self._unpacked(place, chunk, max(chunk.uncompressed_size, stated)))
        except (*UNREADABLE, zstandard.ZstdError, OverflowError, OSError):
            self._damaged.add(place)
            return []
        self._topics.update({record.id: record.topic for record in records if isinstance(record, Channel)})
        return [record for record in records if isinstance(record, Message)]

    def _unpacked(self, place: int, chunk: Chunk, size: int) -> Chunk:
        """Raises ValueError, before any message is parsed, if the chunk takes the file past a limit."""
        is_new = place not in self._counted
        if is_new and size > self._bytes_left:
            self.overloaded = True
            raise ValueError(_OVERLOADED)
        stream, length = get_chunk_data_stream(chunk, validate_crc=True)
        data = stream.read(length)
        if is_new:
            most = min(self._messages_left, _MAX_IN_A_CHUNK)
            count = sum(1 for _ in islice(records_in(data), most + 1))
            if count > most:
                self.overloaded = True
                raise ValueError(_OVERLOADED)
            self._bytes_left -= length
            self._messages_left -= count
            self._counted.add(place)
        return replace(chunk, compression="", data=data)
