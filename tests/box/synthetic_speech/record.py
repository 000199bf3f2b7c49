"""Speaks the script, adds noise and transcribes it. It was run once, and no test runs it: see README.md."""

import io
import json
import subprocess
import sys
import wave
from functools import cache
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel, decode_audio
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from tests.box.synthetic_speech.script import calls

CALLS = 420
RATE = 16_000
# Whisper usually listens to 30 seconds. A third of that takes a third of the time.
SECONDS, FRAMES_A_SECOND = 10, 100
PIPER = ["en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high"]
VOICES = [*PIPER, *PIPER, "espeak-en-us", "espeak-en-gb+f3"]
DECIBELS_OVER_THE_NOISE = [10, 15, 20, 30]
WORDS = (
    " A poker dealer: seat, low, high, bring-in, bet, call, raise, complete, capped, all in, action, show, hold it,"
    " floor, ace, king, queen, jack, deuce, clubs, spades, pair, trips, straight, flush, full, quads."
)


@cache
def piper_voice(name):
    region, speaker, quality = name.split("-")
    path = f"en/{region}/{speaker}/{quality}/{name}.onnx"
    return PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", file) for file in (path, f"{path}.json")))


def spoken(words, voice, slowness):
    sound = io.BytesIO()
    if voice in PIPER:
        with wave.open(sound, "wb") as file:
            piper_voice(voice).synthesize_wav(words, file, SynthesisConfig(length_scale=slowness))
    else:
        command = [
            "espeak-ng",
            "--stdout",
            "-v",
            voice.removeprefix("espeak-"),
            "-s",
            str(round(155 / slowness)),
            words,
        ]
        sound.write(subprocess.run(command, capture_output=True, check=True).stdout)
    sound.seek(0)
    return decode_audio(sound, RATE)


def in_a_card_room(rng, speech, decibels):
    """Pink noise, and the clicks of chips."""
    padded = np.pad(speech, RATE // 3)
    spectrum = np.fft.rfft(rng.normal(size=len(padded)))
    noise = np.fft.irfft(spectrum / np.sqrt(np.arange(len(spectrum)) + 50), len(padded))
    noise /= noise.std()
    for start in rng.integers(0, len(padded) - 400, size=5):
        noise[start : start + 400] += 6 * rng.normal(size=400) * np.exp(-np.arange(400) / 70)
    noisy = padded + noise / noise.std() * speech.std() / 10 ** (decibels / 20)
    return (0.8 * noisy / np.abs(noisy).max()).astype(np.float32)


def transcribed(model, sound):
    """Once knowing nothing, and once primed with the table's words. Some browsers can be primed, and some cannot."""
    tokenizer = Tokenizer(model.hf_tokenizer, multilingual=True, task="transcribe", language="en")
    features = model.feature_extractor(pad_or_trim(sound, SECONDS * RATE))[:, : SECONDS * FRAMES_A_SECOND]
    encoded, start = model.encode(features), [*tokenizer.sot_sequence, tokenizer.no_timestamps]
    prompts = {"unprimed": start, "primed": [tokenizer.sot_prev, *tokenizer.encode(WORDS), *start]}
    for name, prompt in prompts.items():
        [result] = model.model.generate(encoded, [prompt], beam_size=3, max_length=2 * len(prompt) + 64)
        yield name, tokenizer.decode(result.sequences_ids[0]).strip()


def main(model_folder):
    model, rng = WhisperModel(model_folder, compute_type="int8", cpu_threads=1), np.random.default_rng(21)
    for number, call in enumerate(calls(CALLS)):
        voice, decibels = str(rng.choice(VOICES)), int(rng.choice(DECIBELS_OVER_THE_NOISE))
        sound = in_a_card_room(rng, spoken(call["said"], voice, rng.uniform(0.95, 1.2)), decibels)
        line = {"said": call["said"], **dict(transcribed(model, sound)), "voice": voice, "decibels": decibels} | call
        with Path(__file__).with_name("held_out.jsonl" if number % 3 == 2 else "tuned_on.jsonl").open("a") as file:
            print(json.dumps(line), file=file)


if __name__ == "__main__":
    main(sys.argv[1])
