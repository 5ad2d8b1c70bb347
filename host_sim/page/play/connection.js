// The line to the simulator: presses and taps go out as lines of text, and what has changed comes in.

import * as transport from "../transport.js";
import { stayAwake } from "./wake-lock.js";

let sent, state;

export function send(line) {
  if (!transport.send(line)) return;
  sent += 1;
  document.body.dataset.ready = false;
  stayAwake();
}

// `onNews` gets what has changed, and the whole state. `onLost` gets the words for it.
export function connect(onNews, onLost) {
  transport.connect({
    opened() {
      [sent, state] = [0, {}];
      stayAwake();
    },
    news(news) {
      onNews(news, Object.assign(state, news));
      document.body.dataset.ready = state.view.ready && state.lines_received === sent;
    },
    lost(words) {
      document.body.dataset.ready = false;
      onLost(words);
    },
  });
}
