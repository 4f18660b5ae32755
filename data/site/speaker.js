/** Sound. With no device, or a failing one, the game is silent and says nothing of it. */

import facts from "./facts.js";

const MOST_VOICES = 8;
const SAMPLE_RATE = 44100;

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioBufferSourceNode[]} */
const voices = [];
/** @type {AudioContext | undefined} */
let device;

export async function loadSounds() {
  const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  for (const name of facts.sounds) {
    if (sounds.has(name)) continue;
    await fetch(new URL(`sounds/${name}.wav`, import.meta.url))
      .then((response) => response.arrayBuffer())
      .then((file) => decoder.decodeAudioData(file))
      .then((sound) => sounds.set(name, sound))
      .catch(() => {});
  }
}

/** A browser lets sound begin only while the player presses something. */
export function listenForLeave() {
  for (const type of ["pointerup", "keydown", "touchend", "mousedown"]) {
    addEventListener(type, () => {
      device ??= new AudioContext();
      if (device.state !== "running") device.resume().catch(() => {});
    });
  }
}

/**
 * @param {string} name
 * @param {number} volume From 0 to 1.
 */
export function play(name, volume) {
  const buffer = sounds.get(name);
  if (!buffer || !device || document.hidden) return;
  if (voices.length >= MOST_VOICES) voices.shift()?.stop();
  const voice = new AudioBufferSourceNode(device, { buffer });
  // The ear hears loudness roughly as the root of the amplitude.
  voice.connect(new GainNode(device, { gain: volume ** 2 })).connect(device.destination);
  voice.start();
  voices.push(voice);
}

export function fallSilent() {
  for (const voice of voices.splice(0)) voice.stop();
}
