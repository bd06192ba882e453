// Sound, vibration, and words for a screen reader. The sounds are synthesised, so there are no files.

import { find, make } from "../shell/dom.js";
import { settings } from "../shell/settings.js";
import { isMiniApp, post } from "../shell/telegram.js";
import { words } from "../shell/words.js";

/** @import { Ply } from "../types.js" */

/** Each is a few notes, in hertz. */
const CHIMES = { offer: [660, 880], said: [988], low: [880, 880], won: [523, 659, 784], ended: [440, 349] };

/** @type {AudioContext | undefined} */
let audio;
// A browser allows sound and vibration only once the page has been touched.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (settings.sound) (audio ??= new AudioContext()).resume();
  });
}

/** @type {(from: number, to: number, delay: number, seconds: number, volume: number) => void} */
function tone(from, to, delay, seconds, volume) {
  if (!settings.sound || audio?.state !== "running") return;
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
  const [wave, gain] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio)];
  wave.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
  wave.connect(gain).connect(audio.destination);
  wave.start(start);
  wave.stop(end);
}

/** @param {boolean} isStrong */
function vibrate(isStrong) {
  if (!settings.haptics) return;
  if (isMiniApp) post("web_app_trigger_haptic_feedback", { type: "impact", impact_style: isStrong ? "medium" : "light" });
  else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(isStrong ? 20 : 8);
}

/** @type {(delays: number[], isCapture: boolean) => void} */
export function knock(delays, isCapture) {
  for (const delay of delays) {
    tone(isCapture ? 620 : 420, 140, delay / 1000, 0.07, 0.5);
    tone(isCapture ? 2400 : 1700, 900, delay / 1000, 0.02, 0.15);
    setTimeout(vibrate, delay, isCapture);
  }
}

/** @param {keyof typeof CHIMES} name */
export function chime(name) {
  CHIMES[name].forEach((note, index) => tone(note, note, 0.2 + index * 0.12, 0.3, 0.2));
  vibrate(true);
}

/** @param {string} text */
export function announce(text) {
  const log = find("spoken", HTMLElement);
  log.append(make("p", {}, text));
  if (log.childElementCount > 4) log.firstElementChild?.remove();
}

/** @param {Ply} ply */
export function announcePly({ route, taken, crowns }) {
  const takes = taken && `${words.takes} ${taken.join(", ")}`;
  announce([route.join(" – "), takes, crowns && words.crowned].filter(Boolean).join(", "));
}
