// A Pico's USB port, through Web Serial. worker/pico/line.py reads and writes it.

const RASPBERRY_PI = 0x2e8a;
const BAUD = 115200; // USB has no such speed, but 1200 would send a Pico into its boot ROM

// Gives null if none is chosen. The browser shows its list only straight after a click.
// What we send could upset a device of another kind, so those are listed only on request.
export function choose(anyMaker) {
  return navigator.serial.requestPort(anyMaker ? {} : { filters: [{ usbVendorId: RASPBERRY_PI }] }).catch(() => null);
}

// Gives null if the port does not open. The browser does not say why.
export async function open(port) {
  try {
    await port.open({ baudRate: BAUD, bufferSize: 1 << 16 });
  } catch {
    return null;
  }
  // MicroPython prints only while this is set. A port with no such signal may work all the same.
  await port.setSignals({ dataTerminalReady: true }).catch(() => {});
  return new Line(port);
}

class Line {
  #port;
  #reader;
  #writer;
  #arrived = [];
  #gone = false;
  #wake = () => {};

  constructor(port) {
    // A port that is unplugged has no streams.
    [this.#port, this.#reader, this.#writer] = [port, port.readable?.getReader(), port.writable?.getWriter()];
    this.#listen().catch(() => {}).then(() => this.#lose());
  }

  write(bytes) {
    this.#writer?.write(Uint8Array.from(bytes)).catch(() => this.#lose());
  }

  // All that has arrived, after up to `ms` of waiting for any. Null once the port is gone.
  async read(ms) {
    if (!this.#arrived.length && !this.#gone && ms > 0) {
      let timer;
      await new Promise((done) => (timer = setTimeout((this.#wake = done), ms)));
      clearTimeout(timer);
    }
    return this.#arrived.length || !this.#gone ? this.#arrived.splice(0).flat() : null;
  }

  // A port closes only once its streams are unlocked. After a pulled plug, each step may fail.
  async close() {
    await Promise.allSettled([this.#reader?.cancel(), this.#writer?.abort()]);
    this.#reader?.releaseLock();
    this.#writer?.releaseLock();
    await this.#port.close().catch(() => {});
  }

  async #listen() {
    for (let part; !(part = await this.#reader.read()).done; ) {
      this.#arrived.push([...part.value]);
      this.#wake();
    }
  }

  #lose() {
    this.#gone = true;
    this.#wake();
  }
}
