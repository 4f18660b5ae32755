// One tab at a time has the game and its files. A Web Lock says which.

import { showNotice } from "./storage-notice.js";

const NAME = "xtmines";
/** In milliseconds. A tab that gives no answer in this time is frozen. */
const PATIENCE = 1000;
const BETWEEN_ASKING = 300;
const ONE_TAB = "It runs in one tab at a time, so that nothing is lost.";

/** @typedef {{ isHidden: boolean, isBehind: boolean }} Holder */

/**
 * Settles once this tab has the game: with false where the browser has no locks.
 * @param {() => void} stop Ends the game in this tab, at once.
 * @param {() => boolean} isBehind Whether this tab holds something that storage has refused.
 */
export async function takeTurn(stop, isBehind) {
  /** @type {() => void} */
  let release = () => {};
  const held = new Promise((resolve) => (release = () => resolve(null)));
  const channel = new BroadcastChannel(NAME);

  function leave() {
    stop();
    channel.close();
    release();
  }

  async function onTakenAway() {
    leave();
    await showNotice("The game has moved to another tab", ONE_TAB, "Play here").pressed;
    await navigator.locks.request(NAME, { steal: true }, () => {});
    location.reload();
  }

  /** @param {LockOptions} options @returns {Promise<boolean>} */
  const take = (options) =>
    new Promise((resolve, reject) => {
      let isMine = false;
      navigator.locks
        .request(NAME, options, (lock) => {
          resolve((isMine = lock !== null));
          return lock && held;
        })
        .catch((error) => (isMine ? onTakenAway() : reject(error)));
    });

  // A page that is kept for the Back button must hold nothing, and starts afresh.
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  try {
    if (!(await take({ ifAvailable: true }))) {
      await waitForTurn();
      await take({ steal: true });
    }
  } catch {
    return false;
  }
  channel.onmessage = ({ data }) => {
    if (data === "ask") channel.postMessage({ isHidden: document.hidden, isBehind: isBehind() });
  };
  return true;
}

/** Until the player asks for the game here, or looks at this tab and not at the other. */
async function waitForTurn() {
  /** @type {ReturnType<typeof showNotice> | undefined} */
  let notice;
  let isPressed = false;
  while (!isPressed) {
    if (!document.hidden) {
      const holder = await askHolder();
      if (!holder || (holder.isHidden && !holder.isBehind)) break;
      const loss = "Storage is full, and what that tab could not save is lost if you play here.";
      const text = holder.isBehind ? loss : ONE_TAB;
      notice ??= showNotice("The game is open in another tab", text, "Play here");
    }
    const pressed = notice ? [notice.pressed.then(() => true)] : [];
    isPressed = await Promise.race([...pressed, after(BETWEEN_ASKING, false)]);
  }
  notice?.close();
}

/** @returns {Promise<Holder | null>} */
async function askHolder() {
  const channel = new BroadcastChannel(NAME);
  const answer = new Promise((resolve) => {
    channel.onmessage = ({ data }) => data !== "ask" && resolve(data);
  });
  channel.postMessage("ask");
  const holder = await Promise.race([answer, after(PATIENCE, null)]);
  channel.close();
  return holder;
}

/** @template T @param {number} milliseconds @param {T} value @returns {Promise<T>} */
const after = (milliseconds, value) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, value));
