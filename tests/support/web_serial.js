// A stand-in for `navigator.serial` with one port, which web_serial.py leads to a Pico.
// It is as strict as a browser about clicks, open ports and locked streams.

(() => {
  const refuse = (name) => Promise.reject(new DOMException("refused by the stand-in", name));

  class Port {
    readable = null;
    writable = null;
    #open = false;
    #ready = false; // the signal without which MicroPython prints nothing
    #unsent = [];
    #pumping;

    async open({ baudRate }) {
      if (this.#open) return refuse("InvalidStateError");
      if (!(await serialOpen(baudRate))) return refuse("NetworkError");
      this.#open = true;
      let incoming, outgoing;
      this.readable = new ReadableStream({ start: (controller) => (incoming = controller), cancel: () => (incoming = null) });
      this.writable = new WritableStream({ start: (controller) => (outgoing = controller), write: (bytes) => void this.#unsent.push(...bytes) });
      this.#pumping = (async () => {
        while (this.#open) {
          const answer = await serialExchange(btoa(String.fromCharCode(...this.#unsent.splice(0, 8192))));
          if (answer === null) {
            for (const stream of [incoming, outgoing]) stream?.error(new DOMException("The device has been lost.", "NetworkError"));
            return (this.readable = this.writable = null);
          }
          if (answer && this.#ready) incoming?.enqueue(Uint8Array.from(atob(answer), (letter) => letter.charCodeAt(0)));
        }
      })();
    }

    async setSignals({ dataTerminalReady }) {
      if (!this.#open) return refuse("InvalidStateError");
      this.#ready = dataTerminalReady;
    }

    async close() {
      if (!this.#open) return refuse("InvalidStateError");
      if (this.readable?.locked || this.writable?.locked) throw new TypeError("a stream is locked");
      this.#open = this.#ready = false;
      await this.#pumping;
      this.#unsent = [];
      this.readable = this.writable = null;
      await serialClose();
    }
  }

  const port = new Port();
  const serial = {
    async requestPort({ filters = [] } = {}) {
      if (!navigator.userActivation.isActive) return refuse("SecurityError");
      return (await serialChoose(filters)) ? port : refuse("NotFoundError");
    },
  };
  Object.defineProperty(Navigator.prototype, "serial", { get: () => serial });
})();
