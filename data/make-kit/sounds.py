"""Plays scores into WAV files. Only plain arithmetic is used, so every machine gives one result."""

import io
import re
import wave
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from operator import add
from pathlib import Path

import source
from source import Entry

RATE = 22050
# Samples over which a note starts and ends, so that it does not click.
ATTACK, RELEASE = 30, 160
NOTES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
HOLD, REST, BAR = "-", ".", "|"


def triangle(phase: float) -> float:
    return abs((phase + 0.75) % 1 * 4 - 2) - 1


def sine(phase: float) -> float:
    level = triangle(phase)
    return level * (1.5 - 0.5 * level * level)


def square(phase: float) -> float:
    """Its edges slope, which keeps high notes from aliasing."""
    return max(-0.7, min(0.7, triangle(phase) * 4))


def reed(phase: float) -> float:
    """A pulse that is high for a quarter of its cycle."""
    return max(-0.35, min(1.0, (triangle(phase) - 0.4) * 4))


def bell(phase: float) -> float:
    return 0.7 * sine(phase) + 0.2 * sine(phase * 2) + 0.1 * sine(phase * 4)


def noise(phase: float) -> float:
    """Takes a new level eight times a cycle, so that it has a pitch."""
    mixed = int(phase * 8) * 2654435761 % 2**32
    return (mixed ^ mixed >> 15) * 2246822519 % 2**32 / 2**31 - 1


WAVES: dict[str, Callable[[float], float]] = {
    shape.__name__: shape for shape in (triangle, sine, square, reed, bell, noise)
}


def frequency(note: str) -> float:
    semitones = NOTES.index(note[:-1]) + 12 * int(note[-1]) - 57
    return round(440 * 2 ** (semitones / 12), 2)


@cache
def play(shape: str, volume: float, fade: float, note: str, length: int) -> tuple[float, ...]:
    """`note` is `C4`, or a slide such as `C4>G5`. After `fade` samples a quarter is left."""
    pitches = [frequency(name) / RATE for name in note.split(">")]
    start, bend = pitches[0], (pitches[-1] - pitches[0]) / length / 2
    oscillator = WAVES[shape]
    return tuple(
        oscillator(i * (start + bend * i))
        * min(1, i / ATTACK, (length - i) / RELEASE)
        * (volume * fade * fade / ((fade + i) * (fade + i)))
        for i in range(length)
    )


@dataclass
class Sound:
    step: int
    steps: int
    mix: list[float] = field(init=False)

    def __post_init__(self) -> None:
        self.mix = [0.0] * (self.step * self.steps)

    def add_voice(self, entry: Entry) -> None:
        """`voice WAVE volume=PERCENT fade=MILLISECONDS`, over notes that repeat to the end."""
        notes = [note for line in entry.body for note in line if note != BAR]
        if not notes or self.steps % len(notes):
            raise ValueError(f"{len(notes)} notes do not divide {self.steps} steps")
        notes *= self.steps // len(notes)
        volume = int(entry.settings["volume"]) / 100
        fade = int(entry.settings["fade"]) * RATE / 1000
        rhythm = "".join(note if note in (HOLD, REST) else "n" for note in notes)
        for held in re.finditer("n-*", rhythm):
            start, end = held.start() * self.step, held.end() * self.step
            samples = play(entry.words[0], volume, fade, notes[held.start()], end - start)
            self.mix[start:end] = map(add, self.mix[start:end], samples)
        if max(map(abs, self.mix)) > 1:
            raise ValueError("the voices together are too loud")

    def wav(self) -> bytes:
        content = io.BytesIO()
        with wave.open(content, "wb") as writer:
            writer.setparams((1, 1, RATE, len(self.mix), "NONE", ""))
            writer.writeframes(bytes([int(128.5 + 127 * level) for level in self.mix]))
        return content.getvalue()


def read(folder: Path) -> dict[str, Sound]:
    sounds: dict[str, Sound] = {}

    def start(entry: Entry) -> None:
        """`sound NAME steps=COUNT step=MILLISECONDS`."""
        step = int(entry.settings["step"]) * RATE // 2000 * 2  # A WAV's data has an even length.
        sounds[entry.words[0]] = Sound(step, int(entry.settings["steps"]))

    def add_voice(entry: Entry) -> None:
        list(sounds.values())[-1].add_voice(entry)

    source.run(folder, {"sound": start, "voice": add_voice})
    return sounds
