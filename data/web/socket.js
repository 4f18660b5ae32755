// Opening a WebSocket to the server that sent the page.
/** @import {Wish} from "./protocol.js" */

export const ANSWER_MS = 6000;
export const LEAVE = '{"type":"leave"}';

export const pageAddress = () => location.origin + location.pathname;

/** It says hello as soon as it is open. @param {Wish} wish */
export function dial(wish) {
  const socket = new WebSocket(pageAddress().replace("http", "ws"));
  const hello = { type: "hello", version: 1, features: ["ready", "odds"], page: pageAddress() };
  socket.onopen = () => socket.send(JSON.stringify({ ...hello, ...wish }));
  return socket;
}

/** A browser does not say why a WebSocket failed, but a plain request shows it. */
export async function whyUnreachable() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ANSWER_MS);
  try {
    const { ok } = await fetch("server.json", { signal: patience.signal });
    if (!ok) return "The server is down or busy. Try again in a minute.";
    return (
      "The server is up, but let no game connect at this address. Try again, or use its numeric " +
      `address. Its owner can allow this one with --public ${location.origin}`
    );
  } catch {
    return "The server does not answer. It may be down, or you may be offline.";
  }
}
