// The line to the host. It comes back by itself after a reload, a locked phone or a lost network.

import { language } from "./language.js";

/** @import { News, Order } from "./types.js" */

const PING_MS = 4000;
const LONGEST_RETRY_MS = 3000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Order | undefined} What it says first. Without one, it stays closed. */
  #greeting;
  #heard = false;
  #retryMs = 0;
  #retry = 0;
  #hear;
  #lose;

  /**
   * @param {(news: News) => void} hear
   * @param {() => void} lose
   */
  constructor(hear, lose) {
    this.#hear = hear;
    this.#lose = lose;
    setInterval(() => this.#ping(), PING_MS);
    // A socket that has slept often looks open, and leads nowhere.
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
    addEventListener("online", () => this.#connect());
  }

  /** @param {Order} greeting */
  open(greeting) {
    this.#greeting = greeting;
    this.#connect();
  }

  close() {
    this.#greeting = undefined;
    this.#connect();
  }

  /**
   * Nothing is kept for later, since the game may have moved on by then.
   * @param {Order} order
   */
  send(order) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(order));
  }

  #connect() {
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = undefined;
    if (!this.#greeting) return;
    const address = `ws://${location.host}/socket?language=${language.code}`;
    const socket = (this.#socket = new WebSocket(address));
    this.#heard = true;
    socket.onopen = () => this.#greeting && this.send(this.#greeting);
    socket.onclose = () => socket === this.#socket && this.#retryLater();
    socket.onmessage = (message) => {
      if (socket !== this.#socket) return;
      /** @type {News} */
      const news = JSON.parse(message.data);
      [this.#heard, this.#retryMs] = [true, 0];
      if (news.welcome) this.#greeting = { do: "return", token: news.welcome.token };
      this.#hear(news);
    };
  }

  #retryLater() {
    this.#lose();
    this.#retryMs = Math.min(LONGEST_RETRY_MS, 2 * this.#retryMs + 250);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs);
  }

  #ping() {
    if (this.#socket && !this.#heard) this.#retryLater();
    this.#heard = false;
    this.send({ do: "ping" });
  }
}
