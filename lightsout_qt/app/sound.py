"""Two soft sounds, computed here. Without an audio device there is silence, and no delay."""

import math
from array import array
from collections.abc import Generator, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

RATE = 22_050
# Each note is a pitch in hertz, and its start and length in seconds.
Tune = tuple[tuple[float, float, float], ...]
PRESS: Tune = ((587.3, 0, 0.09),)
WIN: Tune = ((523.3, 0, 0.4), (659.3, 0.1, 0.4), (784.0, 0.2, 0.4), (1046.5, 0.3, 0.6))
_LOUDNESS = 4500  # Of 32,767, so that the notes of a chord add up without clipping.
_ATTACK_SECONDS = 0.005  # A note that starts at full strength clicks.
# An open device keeps the processor awake, so it is closed soon after the last sound.
_LINGER_SECONDS = 3


def samples(tune: Tune) -> "array[int]":
    """The tune as 16-bit samples at `RATE`."""
    seconds = max(at + length for _, at, length in tune)
    mixed = array("h", [0]) * math.ceil(RATE * seconds)
    for pitch, at, length in tune:
        for index in range(int(length * RATE)):
            time = index / RATE
            envelope = min(1, time / _ATTACK_SECONDS) * (1 - time / length) ** 3
            wave = math.sin(math.tau * pitch * time)
            mixed[int(at * RATE) + index] += round(_LOUDNESS * envelope * wave)
    return mixed


class Sounds:
    """Plays tunes on a thread of its own."""

    def __init__(self, *, to_null_device: bool = False) -> None:
        self._to_null_device = to_null_device
        self._requests: SimpleQueue[Tune] = SimpleQueue()
        self._thread: Thread | None = None
        self._playing: Iterator[int] = iter(())
        self.samples_played = 0

    def play(self, tune: Tune) -> None:
        self._requests.put(tune)
        if not self._thread:
            self._thread = Thread(target=self._serve, daemon=True)
            self._thread.start()

    def close(self) -> None:
        if self._thread:
            self._requests.put(())
            self._thread.join(timeout=1)
            self._thread = None

    def _serve(self) -> None:
        while tune := self._requests.get():
            # Sound is a nicety: whatever the audio system does, the game goes on.
            with suppress(Exception):
                if not self._play_until_idle(tune):
                    return

    def _play_until_idle(self, tune: Tune) -> bool:
        """Play this tune and any that follow soon. Returns False when asked to close."""
        import miniaudio

        backends = [miniaudio.Backend.NULL] if self._to_null_device else None
        with miniaudio.PlaybackDevice(
            nchannels=1, sample_rate=RATE, buffersize_msec=30, backends=backends
        ) as device:
            stream = self._stream()
            next(stream)
            device.start(stream)
            with suppress(Empty):
                while tune:
                    self._playing = iter(samples(tune))
                    tune = self._requests.get(timeout=_LINGER_SECONDS)
        return bool(tune)

    def _stream(self) -> Generator["array[int]", int, None]:
        wanted = yield array("h")
        while True:
            chunk = array("h", (next(self._playing, 0) for _ in range(wanted)))
            self.samples_played += wanted - chunk.count(0)
            wanted = yield chunk
